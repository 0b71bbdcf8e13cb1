/** Renames, once, the rules that this browser saved under release 0.2's example, whose name a preset now has. */

import { recall, remember, rememberedKeys } from '../lib/storage';

const DONE = 'example-renamed';
/** A rule set's preset, the home page's game, and the key of that game's rules. */
const NAMED = /"(?:preset|family)":"hongzhong"|"hongzhong":/g;

if (!recall(DONE, false)) {
  for (const key of rememberedKeys()) {
    const stored = JSON.stringify(recall(key, null));
    const renamed = stored.replace(NAMED, (found) => found.replace('hongzhong', 'hongzhong-example'));
    if (renamed !== stored) remember(key, JSON.parse(renamed));
  }
  remember(DONE, true);
}
