// Files from a server that may be restarting.

const BETWEEN_ATTEMPTS = 1500;

/**
 * Keeps trying until the server answers.
 * @param {string} path
 * @returns {Promise<any>} Undefined if there is no such file.
 */
export async function fetchJson(path) {
  for (;;) {
    try {
      const response = await fetch(path);
      if (response.ok || response.status === 404) {
        return response.ok ? await response.json() : undefined;
      }
    } catch {
      // The network is down.
    }
    await new Promise((resolve) => setTimeout(resolve, BETWEEN_ATTEMPTS));
  }
}

/** @param {string} path @returns {Promise<boolean>} Whether it came. */
export function fetchPicture(path) {
  return new Promise((resolve) => {
    Object.assign(new Image(), { onload: () => resolve(true), onerror: () => resolve(false), src: path });
  });
}
