/** People choose among the twelve animals of the zodiac, and a bot is the bird that it is named after. */

import type { MemberState } from '../generated/wire';
import { recall, remember } from '../lib/storage';

/** An avatar on the wire is a place in this list. */
export const ANIMALS = 'rat ox tiger rabbit dragon snake horse goat monkey rooster dog pig'.split(' ');

const pictures = import.meta.glob<string>('../assets/avatars/*.svg', {
  query: '?url',
  import: 'default',
  eager: true,
});

export const pictureNamed = (name: string) => pictures[`../assets/avatars/${name}.svg`];

/** Until they choose, those who came one after another get different animals. */
export function avatarOf({ id, avatar }: MemberState): number {
  return avatar ?? (id + 1) % ANIMALS.length;
}

export function pictureOf(member: MemberState): string {
  const { bot_number } = member;
  return pictureNamed(bot_number === null ? ANIMALS[avatarOf(member)] : `bot-${bot_number}`);
}

/** The choice goes with this browser to every table. */
export const lastAvatar = () => recall<number | null>('avatar', null);
export const keepAvatar = (avatar: number) => remember('avatar', avatar);
