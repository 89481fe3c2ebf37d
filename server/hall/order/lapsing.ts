/** A set whose members each leave it after a time. When it is full, the earliest goes. */
export class Lapsing {
  private readonly ends = new Map<string, number>();

  constructor(
    private readonly now: () => number,
    private readonly most = 1000,
  ) {}

  add(member: string, life: number): void {
    this.ends.delete(member);
    this.ends.set(member, this.now() + life);
    for (const earliest of this.ends.keys()) if (this.ends.size > this.most) this.ends.delete(earliest);
  }

  has(member: string): boolean {
    return (this.ends.get(member) ?? 0) > this.now();
  }
}
