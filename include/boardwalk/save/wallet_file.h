// The prizes that a player has bought, in saves/. It is kept twice, as the records are.
#ifndef BOARDWALK_SAVE_WALLET_FILE_H
#define BOARDWALK_SAVE_WALLET_FILE_H

#include "boardwalk/prizes/wallet.h"
#include "boardwalk/save/save_game.h"

// Leaves it empty unless a copy is valid. False if nothing may be saved over it.
bool wallet_file_load(Wallet *wallet, const Path *data_folder, SaveAccess access,
                      Warnings warnings);

bool wallet_file_store(Wallet *wallet, const Path *data_folder, Error *error);

#endif
