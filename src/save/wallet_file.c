#include "boardwalk/save/wallet_file.h"

#include "copies.h"

#define NAME "prizes"

enum {
    FORMAT_VERSION = 1,
    SIZE_LIMIT = 1 << 20,
};

static void sync_wallet(Archive *archive, void *wallet) {
    wallet_sync(archive, wallet);
}

static Document document_of(Wallet *wallet) {
    return (Document){FORMAT_VERSION, SIZE_LIMIT, sync_wallet, wallet};
}

bool wallet_file_load(Wallet *wallet, const Path *data_folder, SaveAccess access,
                      Warnings warnings) {
    const Copies copies = copies_named(data_folder, NAME);
    const Document document = document_of(wallet);
    const DocumentRead read = copies_load(&copies, &document, access == SAVE_READ_WRITE, warnings);
    wallet->count = read == DOCUMENT_OK ? wallet->count : 0;
    return read != DOCUMENT_PROTECTED;
}

bool wallet_file_store(Wallet *wallet, const Path *data_folder, Error *error) {
    const Copies copies = copies_named(data_folder, NAME);
    const Document document = document_of(wallet);
    return copies_replace(&copies, &document, error);
}
