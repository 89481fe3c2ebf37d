import { isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';

type Interfaces = ReturnType<typeof networkInterfaces>;

/** Networks of containers, virtual machines and tunnels, which a headset cannot usually reach. */
const VIRTUAL = /^(docker|br-|veth|virbr|vboxnet|vmnet|vmware|virtualbox|tun|utun|tailscale|wg)/i;

export const isLoopback = (host: string): boolean => /^(localhost$|127\.|\[::1]$)/.test(host);

export const withPort = (host: string, port: number): string =>
  `${isIPv6(host) ? `[${host}]` : host}:${port}`;

/** Where a server that listens on `host` can be reached, the likeliest first. */
export function reachableHosts(host: string, interfaces?: Interfaces): string[] {
  if (host !== '0.0.0.0' && host !== '::') return [host];
  const onNetworks = Object.entries(interfaces ?? networkInterfaces())
    .sort(([a], [b]) => Number(VIRTUAL.test(a)) - Number(VIRTUAL.test(b)))
    .flatMap(([, addresses = []]) => addresses)
    .filter(
      ({ family, internal, address }) => family === 'IPv4' && !internal && !address.startsWith('169.254.'),
    );
  return [...onNetworks.map(({ address }) => address), 'localhost'];
}
