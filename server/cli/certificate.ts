import { createPrivateKey, X509Certificate } from 'node:crypto';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { isIP } from 'node:net';
import { dirname } from 'node:path';
import { generate } from 'selfsigned';
import type { Tls } from '../startup/web-server.ts';
import { cannotRead } from './files.ts';

const DAY = 24 * 60 * 60 * 1000;
/** Browsers refuse a certificate that lasts much longer. */
const LIFE = 390 * DAY;
const RENEW_BEFORE = 30 * DAY;

export async function readCertificate(certFile?: string, keyFile?: string): Promise<Tls> {
  if (!certFile || !keyFile) throw new Error('--cert and --key go together: give both.');
  const [cert, key] = await Promise.all(
    [certFile, keyFile].map((file) => readFile(file, 'utf8').catch(cannotRead(file))),
  );
  try {
    checkPair({ cert, key });
  } catch (error) {
    const cause = (error as Error).message;
    throw new Error(
      `--cert and --key must be a PEM certificate and its own key, without a passphrase (${cause}).`,
      { cause: error },
    );
  }
  return { cert, key };
}

function checkPair({ cert, key }: Tls): X509Certificate {
  const certificate = new X509Certificate(cert);
  if (!certificate.checkPrivateKey(createPrivateKey(key)))
    throw new Error('the key is of another certificate');
  return certificate;
}

function stillServes(pem: string, host: string, now: number): boolean {
  try {
    const certificate = checkPair({ cert: pem, key: pem });
    const covered = isIP(host) ? certificate.checkIP(host) : certificate.checkHost(host);
    return covered !== undefined && Date.parse(certificate.validTo) - now > RENEW_BEFORE;
  } catch {
    return false;
  }
}

/**
 * A self-signed certificate with its key, kept in `file`. Each headset has to accept a new one, so it is made
 * again only near its end, or when it lacks the first of `hosts`, which is the one that people are given.
 */
export async function keptCertificate(file: string, hosts: string[], now = Date.now()): Promise<Tls> {
  let pem = await readFile(file, 'utf8').catch(() => '');
  if (!stillServes(pem, hosts[0], now)) {
    const altNames = [...new Set([...hosts, 'localhost', '127.0.0.1'])].map((host) =>
      isIP(host) ? ({ type: 7, ip: host } as const) : ({ type: 2, value: host } as const),
    );
    const made = await generate([{ name: 'commonName', value: 'Minohall' }], {
      algorithm: 'sha256',
      // A day early, for a headset whose clock is behind.
      notBeforeDate: new Date(now - DAY),
      notAfterDate: new Date(now + LIFE),
      extensions: [
        { name: 'basicConstraints', cA: false },
        { name: 'extKeyUsage', serverAuth: true },
        { name: 'subjectAltName', altNames },
      ],
    });
    pem = `${made.cert.trim()}\n${made.private.trim()}\n`;
    await mkdir(dirname(file), { recursive: true });
    await writeFile(file, pem, { mode: 0o600 });
  }
  return { cert: pem, key: pem };
}
