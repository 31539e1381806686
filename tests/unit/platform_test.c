/* What src/platform promises on every system. The program also serves as its own child. */
#include "check.h"
#include "platform/drafts.h"
#include "platform/dynamic_library.h"
#include "platform/folders.h"
#include "platform/platform.h"
#include "platform/threads.h"

#include <errno.h>
#include <signal.h>

enum { PATH_SIZE = 1024, THREAD_COUNT = 4, STACK_SIZE = 4 << 20 };

typedef struct Path {
    char text[PATH_SIZE];
} Path;

static Path path_in(const char *folder, const char *name)
{
    Path path;
    snprintf(path.text, sizeof path.text, "%s/%s", folder, name);
    return path;
}

/* Frees the bytes. */
static bool holds(FileContents contents, const char *bytes, size_t length)
{
    bool is_equal = contents.length == length && memcmp(contents.bytes, bytes, length) == 0;
    free(contents.bytes);
    return is_equal;
}

static bool file_holds(const char *path, const char *bytes, size_t length)
{
    FileContents contents;
    return platform_read_file(path, &contents) == 0 && holds(contents, bytes, length);
}

/* Without its path. */
static Destination destination_of(const char *path)
{
    Destination destination;
    CHECK_INT(platform_find_destination(path, &destination), 0);
    free(destination.path);
    destination.path = NULL;
    return destination;
}

/* What a stream in text mode would change or stop at. */
static const char awkward_bytes[] = "a\nb\r\nc\x1A\0\xFF";

static void *lend_if_short(void *room, size_t size)
{
    return size <= 4 ? room : NULL;
}

static void test_lent_memory(const char *folder)
{
    char room[4];
    Lender lender = {lend_if_short, room};
    Path path = path_in(folder, "lent");
    FileContents contents;
    for (size_t length = 0; length <= 5; length++) {
        CHECK_INT(platform_write_file(path.text, "abcde", length), 0);
        CHECK_INT(platform_read_file_with(path.text, &lender, &contents), 0);
        CHECK(contents.length == length && memcmp(contents.bytes, "abcde", length) == 0);
        CHECK((contents.bytes == room) == (length > 0 && length <= sizeof room));
        platform_release_contents(&contents);
    }
    CHECK_INT(platform_remove(path.text), 0);
}

static void test_files(const char *folder)
{
    Path path = path_in(folder, "светло 光.spv");
    FileContents contents;
    CHECK_INT(platform_read_file(path.text, &contents), ENOENT);
    CHECK_INT(platform_read_file(folder, &contents), EISDIR);
    CHECK_INT(platform_write_file(folder, "x", 1), EISDIR);
    CHECK_INT(platform_write_file(path_in(folder, "missing/file").text, "x", 1), ENOENT);

    CHECK_INT(platform_write_file(path.text, awkward_bytes, sizeof awkward_bytes), 0);
    CHECK(file_holds(path.text, awkward_bytes, sizeof awkward_bytes));
    CHECK_INT(platform_write_file(path.text, "new", 3), 0);
    CHECK(file_holds(path.text, "new", 3));

    char start[8];
    size_t length = sizeof start;
    CHECK_INT(platform_read_start(path.text, start, &length), 0);
    CHECK(length == 3 && memcmp(start, "new", 3) == 0);
    CHECK_INT(platform_touch(path.text), 0);

    Destination file = destination_of(path.text);
    CHECK(file.kind == DESTINATION_FILE && file.size == 3 && !file.has_other_names);
    CHECK(identity_is_known(file.identity));
    CHECK(destination_of(path_in(folder, "./светло 光.spv").text).identity.number ==
          file.identity.number);
    CHECK_INT(destination_of(folder).kind, DESTINATION_FOLDER);
    CHECK_INT(platform_remove(path.text), 0);
    CHECK_INT(destination_of(path.text).kind, DESTINATION_NEW);
    CHECK_INT(platform_touch(path.text), ENOENT);
}

static void test_folders(const char *folder)
{
    CHECK_INT(platform_create_folders(path_in(folder, "b//é/").text), 0);
    CHECK_INT(platform_create_folders(path_in(folder, "b/é").text), 0);
    CHECK(platform_is_folder(path_in(folder, "b/é").text));
    CHECK_INT(platform_write_file(path_in(folder, "a").text, "", 0), 0);
    CHECK_INT(platform_write_file(path_in(folder, "C").text, "", 0), 0);
    CHECK_INT(platform_create_folders(path_in(folder, "a").text), EEXIST);
    CHECK(destination_of(path_in(folder, "a").text).identity.number !=
          destination_of(path_in(folder, "C").text).identity.number);

    static const FolderEntry expected[] = {
        {"C", ENTRY_FILE}, {"a", ENTRY_FILE}, {"b", ENTRY_FOLDER}};
    FolderListing listing;
    CHECK_INT(platform_list_folder(path_in(folder, "missing").text, &listing), ENOENT);
    CHECK_INT(platform_list_folder(folder, &listing), 0);
    CHECK_INT(listing.count, 3);
    CHECK_INT(platform_remove(path_in(folder, "b/é").text), 0);
    for (size_t i = 0; i < listing.count && i < 3; i++) {
        CHECK_STRING(listing.entries[i].name, expected[i].name);
        CHECK_INT(listing.entries[i].kind, expected[i].kind);
        CHECK_INT(platform_remove(path_in(folder, expected[i].name).text), 0);
    }
    platform_free_listing(&listing);
}

static void test_paths(const char *self)
{
    CHECK_STRING(platform_base_name("a/b/lit.frag"), "lit.frag");
    CHECK(platform_is_absolute("/a") && !platform_is_absolute("a/b"));
    CHECK(platform_is_program(self, "platform_test") && !platform_is_program(self, "platform"));
#ifdef _WIN32
    CHECK_STRING(platform_base_name("a/b\\lit.frag"), "lit.frag");
    CHECK_STRING(platform_base_name("C:lit.frag"), "lit.frag");
    CHECK(platform_is_absolute("C:\\a") && platform_is_absolute("\\\\host\\a"));
    CHECK(!platform_is_absolute("C:a"));
    CHECK(platform_is_program("C:\\GLSLC.Exe", "glslc"));
#else
    CHECK_STRING(platform_base_name("a\\b"), "a\\b");
    CHECK(!platform_is_absolute("C:/a") && !platform_is_program("GLSLC", "glslc"));
#endif
}

/* Copies its input to its output, lists its arguments as messages, and fails if it has none. */
static int act_as_child(char **arguments)
{
    FileContents input;
    if (platform_read_file(NULL, &input) == 0)
        fwrite(input.bytes, 1, input.length, stdout);
    free(input.bytes);
    for (char **argument = arguments; *argument; argument++)
        fprintf(stderr, "[%s]", *argument);
    return !*arguments;
}

static void test_programs(const char *self)
{
    const char *arguments[] = {"child",    "",  "a b",       "\"", "c\\",
                               "d\\\\\"e", "*", "%PATH% $x", "光", NULL};
    static const char listed[] = "[][a b][\"][c\\][d\\\\\"e][*][%PATH% $x][光]";
    ProgramResult result;
    CHECK_INT(
        platform_run_program_as(self, arguments, awkward_bytes, sizeof awkward_bytes, &result), 0);
    CHECK(result.succeeded);
    CHECK(holds(result.output, awkward_bytes, sizeof awkward_bytes));
    CHECK(holds(result.messages, listed, strlen(listed)));

    arguments[1] = NULL;
    CHECK_INT(platform_run_program_as(self, arguments, "", 0, &result), 0);
    CHECK(!result.succeeded);
    CHECK(holds(result.output, "", 0));
    CHECK(holds(result.messages, "", 0));
    CHECK_INT(platform_run_program_as("glspv-no-such-program", arguments, "", 0, &result), ENOENT);
}

/* As a program that loads one of the drop-in libraries may do. */
static void test_ignoring_children(const char *self)
{
#ifdef SIGCHLD
    signal(SIGCHLD, SIG_IGN);
    const char *arguments[] = {"child", NULL, NULL};
    ProgramResult result;
    CHECK_INT(platform_run_program_as(self, arguments, "ab", 2, &result), 0);
    CHECK(result.succeeded);
    CHECK(holds(result.output, "ab", 2));
    CHECK(holds(result.messages, "", 0));

    arguments[1] = "complaint";
    CHECK_INT(platform_run_program_as(self, arguments, "", 0, &result), 0);
    CHECK(!result.succeeded);
    CHECK(holds(result.output, "", 0));
    CHECK(holds(result.messages, "[complaint]", strlen("[complaint]")));
    signal(SIGCHLD, SIG_DFL);
#else
    (void)self;
#endif
}

typedef struct Team {
    const char *self, *folder;
    Mutex *mutex;
    Condition *all_arrived;
    int arrivals, successes;
} Team;

static bool write_and_run(const Team *team, const char *name)
{
    Path path = path_in(team->folder, name);
    const char *arguments[] = {"child", name, NULL};
    ProgramResult result;
    bool has_run = platform_run_program_as(team->self, arguments, name, 1, &result) == 0;
    free(result.messages.bytes);
    return holds(result.output, name, 1) && has_run &&
           platform_write_file(path.text, name, 1) == 0 && file_holds(path.text, name, 1) &&
           platform_remove(path.text) == 0;
}

static void work(void *argument)
{
    /* More than a thread gets by default on Windows, macOS or musl. */
    volatile char ballast[STACK_SIZE / 4 * 3];
    ballast[0] = '\0';

    Team *team = argument;
    platform_mutex_lock(team->mutex);
    char name[] = {(char)('0' + team->arrivals++), ballast[0]};
    platform_condition_wake_all(team->all_arrived);
    while (team->arrivals < THREAD_COUNT)
        platform_condition_wait(team->all_arrived, team->mutex);
    platform_mutex_unlock(team->mutex);

    bool has_succeeded = write_and_run(team, name);
    platform_mutex_lock(team->mutex);
    team->successes += has_succeeded;
    platform_mutex_unlock(team->mutex);
}

static void test_threads(const char *self, const char *folder)
{
    Team team = {self, folder, platform_mutex_create(), platform_condition_create(), 0, 0};
    Thread *threads[THREAD_COUNT];
    for (int i = 0; i < THREAD_COUNT; i++)
        threads[i] = platform_thread_start(work, &team, STACK_SIZE);
    for (int i = 0; i < THREAD_COUNT; i++)
        platform_thread_join(threads[i]);
    CHECK_INT(team.successes, THREAD_COUNT);
    CHECK(platform_core_count() >= 1);
    platform_condition_destroy(team.all_arrived);
    platform_mutex_destroy(team.mutex);
}

static void test_dynamic_library(void)
{
    CHECK(!platform_library_open("glspv-no-such-library"));
    CHECK(*platform_library_error());
    DynamicLibrary *library = platform_library_open(SHARED_LIBRARY);
    CHECK(library);
    if (!library)
        return;
    const char *(*version)(void) =
        (const char *(*)(void))platform_library_function(library, "glspv_version");
    CHECK_STRING(version ? version() : NULL, VERSION);
    CHECK(!platform_library_function(library, "text_append"));
    platform_library_close(library);
}

int main(int argc, char **argv)
{
    platform_start();
    if (argc > 0 && strcmp(argv[0], "child") == 0)
        return act_as_child(argv + 1);

    double start = platform_seconds();
    char *folder = platform_make_temporary_folder();
    CHECK(folder);
    if (folder) {
        test_lent_memory(folder);
        test_files(folder);
        test_folders(folder);
        test_threads(argv[0], folder);
        CHECK_INT(platform_remove(folder), 0); /* so no draft is left in it */
    }
    free(folder);
    test_paths(argv[0]);
    test_programs(argv[0]);
    test_ignoring_children(argv[0]);
    test_dynamic_library();
    CHECK(platform_seconds() >= start);
    return check_summary();
}
