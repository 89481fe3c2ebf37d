/** A device that is present when a vote starts. */
export interface Voter {
  readonly address: string;
  yes: boolean | null;
}

/** All the devices of one address count for this many people at most. */
const MOST_FOR_AN_ADDRESS = 2;

/**
 * Private windows cannot be told from people, so an address counts for too few to outvote any other. Its votes go
 * as its devices do, in whole numbers, or one pupil of a school could tip the balance for an outsider. Where all
 * are at one address there is nothing to go by but devices.
 */
function isMost(voters: readonly Voter[], counts: (voter: Voter) => boolean): boolean {
  const addresses = new Map<string, { devices: number; counting: number }>();
  for (const voter of voters) {
    const { devices, counting } = addresses.get(voter.address) ?? { devices: 0, counting: 0 };
    addresses.set(voter.address, { devices: devices + 1, counting: counting + Number(counts(voter)) });
  }
  const most = Math.min(MOST_FOR_AN_ADDRESS, addresses.size - 1) || Infinity;
  let [counted, total] = [0, 0];
  for (const { devices, counting } of addresses.values()) {
    const votes = Math.min(most, devices);
    counted += Math.round((votes * counting) / devices);
    total += votes;
  }
  return counted > total / 2;
}

/** Null while those who have not answered could still decide it. The person in question is among the voters. */
export function outcomeOf(voters: readonly Voter[]): 'passed' | 'failed' | null {
  if (isMost(voters, ({ yes }) => yes === true)) return 'passed';
  return isMost(voters, ({ yes }) => yes !== false) ? null : 'failed';
}
