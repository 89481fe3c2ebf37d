import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';

function adviceFor({ code, message }: NodeJS.ErrnoException, host: string, port: number): string {
  switch (code) {
    case 'EADDRINUSE':
      return `Port ${port} is already in use. Stop the program that has it, or choose another with --port ${(port % 65_535) + 1}.`;
    case 'EACCES':
      return `You may not listen on port ${port}. Choose one from 1024 up with --port.`;
    default:
      return `Cannot listen on ${host} (${message}). Give --host an address of this machine.`;
  }
}

/** Gives the port, which the system picks if asked for 0. */
export async function listen(server: Server, host: string, port: number): Promise<number> {
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    throw new Error(adviceFor(error as NodeJS.ErrnoException, host, port), { cause: error });
  }
  return (server.address() as AddressInfo).port;
}
