#include "driver/drive.h"

#include <stdlib.h>

#include "base/memory.h"

Drive *drive_create(const Game *game, Tables tables, const Setup *setup, SeatKind seats,
                    Error *error) {
    Run *run = run_create(game, tables, setup, simd_chosen(), error);
    if (!run) return NULL;
    Drive *drive = NEW(Drive);
    drive->run = run;
    drive->idle_from = INT64_MAX;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) drive->seats[seat].kind = seats;
    return drive;
}

Drive *drive_create_playback(const Replay *replay, Error *error) {
    Drive *drive = drive_create(replay->game, replay->tables, &replay->setup, SEAT_IDLE, error);
    if (drive) drive->playback = playback_begin(replay);
    return drive;
}

void drive_destroy(Drive *drive) {
    if (!drive) return;
    recorder_release(&drive->recorder);
    run_destroy(drive->run);
    free(drive);
}

void drive_brief_pilots(Drive *drive, Briefing briefing) {
    for (Seat *seat = drive->seats; seat < drive->seats + MAX_PLAYERS; seat++)
        seat->pilot.briefing = briefing;
}

void drive_record(Drive *drive) {
    recorder_begin(&drive->recorder, drive->run);
    drive->recording = true;
}

const Bytes *drive_finish_recording(Drive *drive) {
    if (drive->recording) recorder_finish(&drive->recorder, drive->run);
    drive->recording = false;
    return &drive->recorder.file;
}

Input drive_seat_input(Drive *drive, Run *seen, int index) {
    Seat *seat = &drive->seats[index];
    if (seat->kind == SEAT_PLAYER) return input_buffer_take(&seat->buffer);
    if (seat->kind == SEAT_IDLE)
        return (Input){.command.kind = run_status(seen).waiting ? COMMAND_PICK : COMMAND_NONE};
    if (drive->recording) recorder_set_flag(&drive->recorder, REPLAY_PILOT);
    const RunStatus status = run_status(seen);
    const bool is_idle = status.clock.now >= drive->idle_from;
    Input input = is_idle && !status.waiting ? (Input){0} : run_advise(seen, &seat->pilot, index);
    if (is_idle) input = (Input){.command = input.command};
    /* Pass queued commands on, so that the sandbox's tools also work while the pilot plays. */
    if (seat->buffer.command_count > 0) input.command = input_buffer_take(&seat->buffer).command;
    return input;
}

void drive_take_over(Drive *drive, ReplayFlag flag) {
    recorder_resume(&drive->recorder, drive->run, &drive->playback.cursor);
    recorder_set_flag(&drive->recorder, flag);
    drive->recording = true;
    drive->playback = (Playback){0};
    for (int seat = 0; seat < MAX_PLAYERS; seat++)
        drive->seats[seat].kind = seat ? SEAT_PILOT : SEAT_PLAYER;
}

static bool gather_inputs(Drive *drive, Input *inputs) {
    const InputLog *input_log = drive->input_log;
    if (input_log && drive->log_entry == input_log->count) return false;
    for (int seat = 0; seat < drive->run->setup.players; seat++)
        inputs[seat] = input_log ? input_log->entries[drive->log_entry].inputs[seat]
                                 : drive_seat_input(drive, drive->run, seat);
    if (input_log && ++drive->log_entry_ticks == input_log->entries[drive->log_entry].ticks) {
        drive->log_entry++;
        drive->log_entry_ticks = 0;
    }
    return true;
}

void drive_step(Drive *drive, const Input *inputs) {
    run_step(drive->run, inputs);
    if (drive->recording) recorder_add_tick(&drive->recorder, drive->run, inputs);
}

bool drive_tick(Drive *drive) {
    Run *run = drive->run;
    if (drive_replay(drive)) return playback_tick(&drive->playback, run);
    Input inputs[MAX_PLAYERS] = {0};
    if (run_status(run).outcome != OUTCOME_ALIVE || !gather_inputs(drive, inputs)) return false;
    drive_step(drive, inputs);
    return true;
}
