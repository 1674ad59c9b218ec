// What only the system can show of a file: links, permissions and flushes.

#include "scratch.h"
#include "testing.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

// The linker gives these names to the C library's functions and to their stand-ins.
int real_fsync(int descriptor) __asm__("__real_fsync");
int watched_fsync(int descriptor) __asm__("__wrap_fsync");
int real_fclose(FILE *file) __asm__("__real_fclose");
int watched_fclose(FILE *file) __asm__("__wrap_fclose");
int real_mkdir(const char *path, mode_t mode) __asm__("__real_mkdir");
int watched_mkdir(const char *path, mode_t mode) __asm__("__wrap_mkdir");

static ino_t flushed_last;
static int folder_flush_error;
static int close_error;
static bool another_thread_makes_folders;

int watched_fsync(int descriptor) {
    struct stat status;
    assert_int_equal(fstat(descriptor, &status), 0);
    flushed_last = status.st_ino;
    errno = S_ISDIR(status.st_mode) ? folder_flush_error : 0;
    return errno != 0 ? -1 : real_fsync(descriptor);
}

int watched_fclose(FILE *file) {
    const int result = real_fclose(file);
    errno = close_error;
    return close_error != 0 ? EOF : result;
}

int watched_mkdir(const char *path, mode_t mode) {
    if (another_thread_makes_folders) {
        real_mkdir(path, mode);
    }
    return real_mkdir(path, mode);
}

static struct stat status_of(const Scratch *scratch, const char *name) {
    struct stat status;
    assert_int_equal(lstat(path_join(&scratch->folder, name).text, &status), 0);
    return status;
}

static void make_link(const Scratch *scratch, const char *name, const char *target) {
    assert_int_equal(symlink(target, path_join(&scratch->folder, name).text), 0);
}

static bool replace(const Scratch *scratch, const char *name, const char *text, Error *error) {
    const Path path = path_join(&scratch->folder, name);
    return file_replace(&path, text, strlen(text), error);
}

static void a_chain_of_links_stays_and_its_file_is_replaced(void **state) {
    const Scratch *scratch = *state;
    Error error;
    const Path dotfiles = path_join(&scratch->folder, "dotfiles");
    assert_true(folder_create(&dotfiles, &error));
    scratch_write(scratch, "dotfiles/real.ini", "old", 3);
    char *whole = realpath(dotfiles.text, NULL);
    Path middle;
    text_format(middle.text, sizeof middle.text, "%s/middle.ini", whole);
    free(whole);
    make_link(scratch, "dotfiles/middle.ini", "real.ini");
    make_link(scratch, "settings.ini", middle.text);

    assert_true(replace(scratch, "settings.ini", "new", &error));
    assert_true(S_ISLNK(status_of(scratch, "settings.ini").st_mode));
    assert_true(S_ISLNK(status_of(scratch, "dotfiles/middle.ini").st_mode));
    assert_true(scratch_holds(scratch, "dotfiles/real.ini", "new", 3));
}

static void a_link_to_no_file_yet_gets_one(void **state) {
    const Scratch *scratch = *state;
    make_link(scratch, "range.csv", "shared.csv");
    assert_true(replace(scratch, "range.csv", "new", &(Error){0}));
    assert_true(scratch_holds(scratch, "shared.csv", "new", 3));
}

static void a_link_that_leads_nowhere_stays_and_is_named(void **state) {
    const Scratch *scratch = *state;
    Error error;
    make_link(scratch, "loop", "loop");
    assert_false(replace(scratch, "loop", "new", &error));
    assert_contains(error.message, "loop: cannot follow the link");
    make_link(scratch, "range.csv", "unplugged/range.csv");
    assert_false(replace(scratch, "range.csv", "new", &error));
    assert_contains(error.message, "unplugged/range.csv");
    assert_true(S_ISLNK(status_of(scratch, "range.csv").st_mode));
}

static void permissions_outlast_a_replacement(void **state) {
    const Scratch *scratch = *state;
    const mode_t modes[] = {0600, 0664, 0440};
    scratch_write(scratch, "file", "old", 3);
    for (size_t i = 0; i < COUNT_OF(modes); i++) {
        assert_int_equal(chmod(path_join(&scratch->folder, "file").text, modes[i]), 0);
        assert_true(replace(scratch, "file", phrase("%zu", i).text, &(Error){0}));
        assert_int_equal(status_of(scratch, "file").st_mode & 0777, modes[i]);
    }
}

static void the_folder_is_flushed_after_a_rename_where_it_can_be(void **state) {
    const Scratch *scratch = *state;
    Error error;
    assert_true(replace(scratch, "file", "one", &error));
    assert_int_equal(flushed_last, status_of(scratch, ".").st_ino);

    folder_flush_error = EINVAL;
    const bool without_support = replace(scratch, "file", "two", &error);
    folder_flush_error = EIO;
    const bool with_fault = replace(scratch, "file", "three", &error);
    folder_flush_error = 0;
    assert_true(without_support);
    assert_false(with_fault);
    assert_contains(error.message, strerror(EIO));
}

static void a_failure_to_close_is_a_failure_to_write(void **state) {
    const Scratch *scratch = *state;
    const Path path = path_join(&scratch->folder, "file");
    scratch_write(scratch, "file", "old", 3);
    Error error;
    close_error = EDQUOT;
    const bool replaced = replace(scratch, "file", "new", &error);
    const bool extended = file_write_at(&path, 3, "", 0, &(Error){0});
    close_error = 0;
    assert_false(replaced);
    assert_false(extended);
    assert_contains(error.message, strerror(EDQUOT));
    assert_true(scratch_holds(scratch, "file", "old", 3));
    assert_false(scratch_has(scratch, "file.new"));
}

static void the_lock_is_held_by_a_writer_as_nfs_requires(void **state) {
    const Scratch *scratch = *state;
    const Path path = path_join(&scratch->folder, "lock");
    const int next_descriptor = dup(STDERR_FILENO);
    close(next_descriptor);
    assert_int_equal(file_lock(&path), LOCK_TAKEN);
    assert_int_equal(fcntl(next_descriptor, F_GETFL) & O_ACCMODE, O_RDWR);
    assert_int_equal(file_lock(&path), LOCK_HELD_ELSEWHERE);
}

static void a_folder_that_another_thread_makes_first_counts_as_made(void **state) {
    const Path folder = path_join(&((const Scratch *)*state)->folder, "saves");
    another_thread_makes_folders = true;
    const bool created = folder_create(&folder, &(Error){0});
    another_thread_makes_folders = false;
    assert_true(created);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_folder_that_another_thread_makes_first_counts_as_made),
        scratch_test(a_chain_of_links_stays_and_its_file_is_replaced),
        scratch_test(a_link_to_no_file_yet_gets_one),
        scratch_test(a_link_that_leads_nowhere_stays_and_is_named),
        scratch_test(permissions_outlast_a_replacement),
        scratch_test(the_folder_is_flushed_after_a_rename_where_it_can_be),
        scratch_test(a_failure_to_close_is_a_failure_to_write),
        scratch_test(the_lock_is_held_by_a_writer_as_nfs_requires),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
