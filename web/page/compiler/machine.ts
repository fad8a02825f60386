/** Only Chromium tells, and only a secure page. Any other may be an old PC in a lab. */
export const machineGigabytes: number = (navigator as { deviceMemory?: number }).deviceMemory ?? 2;
