// IndexedDB's requests, as promises.

export function resultOf(request) {
    return new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
    });
}

// `onCreate` is given the database if it did not exist.
export function openDatabase(name, onCreate) {
    const request = indexedDB.open(name);
    request.onupgradeneeded = () => onCreate(request.result);
    return resultOf(request);
}

// It is committed at once, so that it needs nothing more from a page that is going away.
export function commit(transaction) {
    return new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
        transaction.commit();
    });
}
