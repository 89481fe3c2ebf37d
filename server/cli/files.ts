const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'you may not read it',
};

/** For `catch`: names a file that could not be read, and why. */
export function cannotRead(file: string): (error: NodeJS.ErrnoException) => never {
  return (error) => {
    throw new Error(`Cannot read ${file}: ${CAUSES[error.code ?? ''] ?? error.message}.`, { cause: error });
  };
}
