/** The HTTP status of the page that this script runs in, unless the page's own script has since gone to another address. */
export function statusOfPage(): number | undefined {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const isCurrent = navigation?.name.split("#")[0] === location.href.split("#")[0];
  return (isCurrent && navigation.responseStatus) || undefined;
}
