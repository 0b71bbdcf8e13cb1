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

type Pictured = MemberState & { animal?: number };

/** The same members, with an animal that nobody else has for each person who has chosen none. */
export function pictured(members: readonly MemberState[]): Pictured[] {
  const taken = new Set(members.map(({ avatar }) => avatar));
  return members.map((member) => {
    if (member.bot || member.avatar !== null) return member;
    const inTurn = ANIMALS.map((_, step) => (avatarOf(member) + step) % ANIMALS.length);
    const animal = inTurn.find((one) => !taken.has(one)) ?? inTurn[0];
    taken.add(animal);
    return { ...member, animal };
  });
}

export function avatarOf({ id, avatar, animal }: Pictured): number {
  return avatar ?? animal ?? (id + 1) % ANIMALS.length;
}

export function pictureOf(member: MemberState): string {
  const { bot_number } = member;
  return pictureNamed(bot_number === null ? ANIMALS[avatarOf(member)] : `bot-${bot_number}`);
}

/** The choice goes with this browser to every table. */
export const lastAvatar = () => recall<number | null>('avatar', null);
export const keepAvatar = (avatar: number) => remember('avatar', avatar);
