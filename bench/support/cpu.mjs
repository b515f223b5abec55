/** The CPU time that this process has used so far, on all its threads. */
export function ownCpuMs() {
  const { user, system } = process.cpuUsage()
  return (user + system) / 1000
}
