#pragma once

#include "app/labels/snapshot.h"

#include <mutex>

namespace tiebreak {

/// Where a record stands in the flow of a screening. Every record has exactly one standing.
enum class Standing : std::uint8_t {
    /// Another search of the same database has it too, so it is not counted as identified.
    Repeat,
    Duplicate,
    ToScreen,
    ScreeningConflict,
    LeftUnread,
    ScreenedOut,
    NotRetrieved,
    ToAssess,
    AssessmentConflict,
    /// A one-stage screening goes straight to Excluded or Included, and skips ScreenedOut to AssessmentConflict.
    Excluded,
    Included
};

/// The standings' names in queries, in their order.
inline constexpr std::array<std::string_view, 11> standingKeys{
    "repeat",        "duplicate", "to_screen",           "screening_conflict", "unread",  "screened_out",
    "not_retrieved", "to_assess", "assessment_conflict", "excluded",           "included"};

std::string_view keyOf(Standing standing);
std::optional<Standing> parseStanding(std::string_view key);
QString describe(Standing standing);
/// Whether the record has passed the first of two stages, or was decided at the only one.
constexpr bool isPastAbstract(Standing standing)
{
    return standing >= Standing::NotRetrieved;
}

constexpr Standing conflictStandingAt(Stage stage)
{
    return stage == Stage::Abstract ? Standing::ScreeningConflict : Standing::AssessmentConflict;
}

/// Returns the question that decides inclusion: that of the full text, else "included", else the first flag.
std::optional<QuestionIndex> screeningFlag(const Codebook& codebook);

/// A record together with its copies.
struct Work {
    /// The record that is screened for them all: the one that has the most decisions, or else the fullest.
    Row lead = 0;
    Standing standing = Standing::ToScreen;
    Answer reason;
    /// Whether its conflict is between the decisions on two copies.
    bool copiesDiffer = false;
};

/// Works out standings from a snapshot that has every curator's labels. Any thread may use it.
class Standings {
public:
    /// The default `flag` is screeningFlag(), which the codebook must then have.
    explicit Standings(SnapshotPtr snapshot, std::optional<QuestionIndex> flag = {});

    const Snapshot& snapshot() const { return *snapshot_; }
    QuestionIndex flag() const { return flag_; }
    std::optional<QuestionIndex> reasonQuestion() const { return reason_; }
    bool hasTwoStages() const { return abstract_.has_value(); }

    Work workOf(Row row) const { return placeOf(row).first; }
    Standing standingOf(Row row) const { return placeOf(row).second; }
    /// The lead of each work whose standing passes the test, in order.
    std::vector<Row> leadsWhere(const std::function<bool(Standing)>& test) const;
    /// The name of the row's database, or else that of its file.
    const std::string& databaseOf(Row row) const { return databases_[fileOf(row)]; }
    /// The first included report of the row's study. The row must be an included one.
    Row firstReportOf(Row row) const;
    /// Each curator's answer to a flag, on whichever copy they gave it, by their names.
    std::map<std::string, ClassIndex> votesOn(Row row, QuestionIndex flag) const;

private:
    struct Group {
        Work work;
        /// For each database, the one file whose records count as identified.
        std::map<std::string_view, std::size_t> countedFiles;
    };

    std::size_t fileOf(Row row) const;
    std::pair<Work, Standing> placeOf(Row row) const;
    std::shared_ptr<const Group> groupOf(Row row) const;
    Work judge(std::span<const Row> copies, Row lead) const;

    SnapshotPtr snapshot_;
    QuestionIndex flag_;
    std::optional<QuestionIndex> abstract_;
    std::optional<QuestionIndex> reason_;
    /// There is one for each file.
    std::vector<std::string> databases_;
    mutable std::mutex mutex_;
    /// The groups that were looked at, by their first rows.
    mutable std::unordered_map<Row, std::shared_ptr<const Group>> groups_;
};

} // namespace tiebreak
