/* Runs SPIR-V modules on lavapipe, and tells whether they compute the same.
 *
 * Each line of the input is a request, and gets a line in answer. MODULES is the path of a compute
 * module, or those of a vertex and a fragment module.
 *
 *   expect SEED MODULES   Gives them pseudo-random resources, and keeps what they leave there.
 *                         Answers "ran", or "idle" if they changed nothing.
 *   check MODULES         Gives them the same. Answers "same", or "differs: " and where.
 *
 * The answer "cannot run: " ends the process, and so does SIGPROF if a request takes too long. */
#define _XOPEN_SOURCE 700 /* NOLINT(bugprone-reserved-identifier) */

#include "execution/pipeline.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>
#include <time.h>

/* Compiling costs far more than running, so a pipeline runs on several fillings. */
enum { ROUNDS = 6 };

/* Limits on CPU time. That of a check follows from what the original took, so that an endless loop
 * costs little while its program is shrunk. */
static const double expect_seconds = 20, check_seconds = 0.3, check_factor = 20;

typedef struct Session {
    Device device;
    Scene scene;
    Descriptors descriptors;
    double original_seconds;
    uint8_t fillings[ROUNDS][MEMORY_SIZE];
    uint8_t expected[ROUNDS][MEMORY_SIZE];
} Session;

static const char *next_word(void)
{
    return strtok(NULL, " \n");
}

static Program read_program(void)
{
    Program program = {0};
    for (const char *path; program.module_count < 2 && (path = next_word());)
        program.modules[program.module_count++] = module_read(path);
    if (program.module_count == 0)
        give_up("the request names no module");
    return program;
}

static void run_round(Session *session, VkPipeline pipeline, uint32_t round)
{
    memcpy(session->device.bytes, session->fillings[round], session->scene.contents.size);
    pipeline_run(&session->device, &session->scene, &session->descriptors, pipeline);
}

static void keep_results(Session *session, VkPipeline pipeline)
{
    const Contents *contents = &session->scene.contents;
    bool is_idle = true;
    for (uint32_t round = 0; round < ROUNDS; round++) {
        contents_fill(contents, session->fillings[round], session->scene.seed, round);
        run_round(session, pipeline, round);
        memcpy(session->expected[round], session->device.bytes, contents->size);
        is_idle &= memcmp(session->expected[round], session->fillings[round], contents->size) == 0;
    }
    puts(is_idle ? "idle" : "ran");
}

static void compare_results(Session *session, VkPipeline pipeline)
{
    for (uint32_t round = 0; round < ROUNDS; round++) {
        run_round(session, pipeline, round);
        if (contents_report_difference(&session->scene.contents, session->scene.seed,
                                       session->expected[round], session->device.bytes))
            return;
    }
    puts("same");
}

static void limit_time(double seconds)
{
    struct timeval limit = {(time_t)seconds, (suseconds_t)(seconds * 1e6) % 1000000};
    setitimer(ITIMER_PROF, &(struct itimerval){.it_value = limit}, NULL);
}

static void serve(Session *session, char *request)
{
    const Device *device = &session->device;
    const char *verb = strtok(request, " \n");
    const char *seed = verb && strcmp(verb, "expect") == 0 ? next_word() : NULL;
    if (!seed && (!verb || strcmp(verb, "check") != 0 || session->scene.contents.size == 0))
        give_up("the request is neither an expect, nor a check after one");
    limit_time(seed ? expect_seconds : check_seconds + check_factor * session->original_seconds);
    clock_t start = clock();
    Program program = read_program();
    if (seed) {
        scene_clear(&session->scene, device);
        scene_build(&session->scene, device, &program, strtoull(seed, NULL, 10));
        descriptors_update(&session->descriptors, device, &session->scene);
    }
    VkPipeline pipeline = pipeline_create(device, &session->scene, &session->descriptors, &program);
    if (seed) {
        keep_results(session, pipeline);
        session->original_seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
    } else {
        compare_results(session, pipeline);
    }
    vkDestroyPipeline(device->handle, pipeline, NULL);
    for (uint32_t i = 0; i < program.module_count; i++)
        module_free(&program.modules[i]);
}

int main(void)
{
    static Session session;
    session.device = device_open();
    for (char request[8192]; fgets(request, sizeof request, stdin);) {
        serve(&session, request);
        fflush(stdout);
    }
    return EXIT_SUCCESS;
}
