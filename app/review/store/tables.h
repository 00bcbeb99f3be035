#pragma once

#include "app/review/store/current_state.h"
#include "app/review/store/database.h"
#include "app/review/store/file_header.h"

/// The tables of a review file in format 2. docs/formats.md describes them.
namespace tiebreak::tables {

inline constexpr int applicationId = 0x54696542; // "TieB"

void create(const Database& database);
/// Completes a new file. Building the index is quicker after the events are inserted.
void createIndex(const Database& database);

/// These throw DamagedFile if a checksum is wrong.
FileHeader readHeader(const Database& database);
CurrentState readState(const Database& database);
/// `condition` is SQL with at most one parameter.
Events readEvents(const Database& database, const std::string& condition, std::optional<std::int64_t> value = {});
void forEachEvent(const Database& database, const std::string& condition, std::optional<std::int64_t> value,
                  const std::function<void(Event&&)>& take);
/// The part of a file's stamp that one event makes up.
std::uint64_t stampOf(const Event& event);

/// Adds whatever events and heads can still be read and have the right checksum.
void salvage(const Database& database, Events& events);

/// Adds the events that the file lacks, and the pages of `state` that differ from `before`. It returns `header` with
/// the stamp and the seal that the file then has.
FileHeader write(const Database& database, FileHeader header, std::span<const Event> events, const CurrentState& state,
                 const CurrentState& before);

} // namespace tiebreak::tables
