/** Until this hour of the morning it is still the evening before, as it is for the host. */
const NIGHT_HOURS = 6;

/** The date of the present evening by this device's clock, such as "2026-03-14". */
export function tonight(): string {
  const now = new Date();
  const day = now.getDate() - (now.getHours() < NIGHT_HOURS ? 1 : 0);
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), day)).toISOString().slice(0, 10);
}
