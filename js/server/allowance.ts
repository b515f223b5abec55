/** A token bucket that can go into debt, so that work may be charged once its size is known. */
export class Allowance {
  private balance: number
  private countedAt = performance.now()

  constructor(
    private readonly perSecond: number,
    private readonly burst: number,
  ) {
    this.balance = burst
  }

  /** Spends one token, if there is one. */
  take(): boolean {
    this.refill()
    if (this.balance < 1) return false
    this.balance -= 1
    return true
  }

  charge(tokens: number): void {
    this.balance -= tokens
  }

  isFull(): boolean {
    this.refill()
    return this.balance === this.burst
  }

  private refill(): void {
    const now = performance.now()
    this.balance = Math.min(this.burst, this.balance + ((now - this.countedAt) / 1000) * this.perSecond)
    this.countedAt = now
  }
}
