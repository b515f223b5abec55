/** It can go into debt, so that work may be charged once its size is known. */
export class TokenBucket {
  private balance: number
  private countedAt = performance.now()

  constructor(
    private readonly perSecond: number,
    private readonly burst: number,
    /** A wider bucket that everything spent here counts against too. */
    private readonly shared?: TokenBucket,
  ) {
    this.balance = burst
  }

  /** Spends one token, if there is one. */
  take(): boolean {
    if (!this.hasSpare()) return false
    this.charge(1)
    return true
  }

  hasSpare(): boolean {
    this.refill()
    return this.balance >= 1 && (this.shared?.hasSpare() ?? true)
  }

  isInDebt(): boolean {
    if (this.balance < 0) this.refill()
    return this.balance < 0 || (this.shared?.isInDebt() ?? false)
  }

  charge(tokens: number): void {
    this.balance -= tokens
    this.shared?.charge(tokens)
  }

  refund(): void {
    this.charge(-1)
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
