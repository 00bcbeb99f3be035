#include "app/analysis/team/team_progress.h"

#include "app/analysis/audit/progress_tables.h"
#include "app/analysis/stats/answer_counts.h"
#include "app/analysis/team/work_lists.h"
#include "app/base/text.h"
#include "app/base/tr.h"
#include "app/query/syntax.h"
#include "app/query/team_fields.h"

namespace tiebreak {
namespace {

using Seconds = std::chrono::duration<double>;

std::optional<Seconds> medianPace(std::vector<QDateTime> times)
{
    constexpr std::chrono::minutes shortestBreak(5);
    constexpr std::size_t fewest = 3;
    std::ranges::sort(times);
    std::vector<Seconds> gaps;
    for (std::size_t at = 1; at < times.size(); ++at) {
        // The labels of a bulk edit have one time.
        if (const auto gap = times[at] - times[at - 1]; gap.count() > 0 && gap < shortestBreak)
            gaps.emplace_back(gap);
    }
    std::ranges::sort(gaps);
    return gaps.size() < fewest ? std::nullopt : std::optional(gaps[gaps.size() / 2]);
}

TeamProgress::Coder tallyShare(const Snapshot& snapshot, const Assignment& assignment, const Rows& rows,
                               const std::string& name)
{
    const std::string raterId = curatorId(toQString(name));
    const Asked asked = snapshot.askedIn(assignment);
    TeamProgress::Coder coder{name};
    std::vector<QDateTime> times;
    for (const Row row : rows) {
        const RecordLabels& labels = snapshot.labels.at(row);
        if (!labels.isAssignedTo(name, assignment.key))
            continue;
        ++coder.assigned;
        coder.done += labels.isCompleteBy(raterId, snapshot.codebook(), asked) ? 1 : 0;
        coder.toRecheck += labels.mustRecheck(raterId) ? 1 : 0;
        if (const LabelPtr label = labels.labelOf(raterId); label && !label->labeledAt.empty())
            times.push_back(QDateTime::fromString(toQString(label->labeledAt), Qt::ISODateWithMs));
    }
    std::erase_if(times, std::not_fn(&QDateTime::isValid));
    if (!times.empty())
        coder.lastLabel = std::ranges::max(times);
    coder.pace = medianPace(std::move(times));
    return coder;
}

Agreement agreementOn(const Snapshot& snapshot, const Rows& rows, const std::vector<std::string>& raterIds,
                      QuestionIndex question)
{
    AnswerCounts counts;
    for (const Row row : rows) {
        std::vector<std::string> codes;
        for (const std::string& raterId : raterIds) {
            const LabelPtr label = snapshot.labels.at(row).labelOf(raterId);
            codes.emplace_back(label ? label->form.answer(question).code() : "");
        }
        ++counts[codes];
    }
    return measureAgreement(ratingsOf(snapshot.codebook(), {question}, counts, raterIds.size()));
}

/// In a multi question, coders differ on one class at a time. In any other, they differ between two.
std::map<std::vector<ClassIndex>, Count> countDifferences(const Snapshot& snapshot, const Rows& rows,
                                                          QuestionIndex question)
{
    const bool isMulti = snapshot.codebook().questions[question].kind == QuestionKind::Multi;
    std::map<std::vector<ClassIndex>, Count> counts;
    for (const Row row : rows) {
        const std::vector<ClassIndex> classes = snapshot.labels.at(row).disputedClasses(question);
        for (std::size_t second = 0; second < classes.size(); ++second) {
            if (isMulti)
                ++counts[{classes[second]}];
            for (std::size_t first = 0; first < second && !isMulti; ++first)
                ++counts[{classes[first], classes[second]}];
        }
    }
    return counts;
}

ReportTable differencesTable(const SnapshotPtr& snapshot, const Assignment& assignment, const Rows& rows,
                             const std::vector<QuestionIndex>& questions)
{
    std::multimap<Count, std::vector<ReportCell>, std::greater<>> lines;
    for (const QuestionIndex index : questions) {
        const Question& question = snapshot->codebook().questions[index];
        for (const auto& [classes, count] : countDifferences(*snapshot, rows, index)) {
            QString query = queryOf(assignment);
            for (const ClassIndex chosen : classes)
                query +=
                    ' ' + disputedField(snapshot, index).name + ':' + quoted(toQString(question.classes[chosen].key));
            const QString& first = question.classes[classes.front()].label;
            const QString between = classes.size() == 1
                                        ? Tr::tr("“%1” or not").arg(first)
                                        : Tr::tr("“%1” or “%2”").arg(first, question.classes[classes.back()].label);
            lines.insert(
                {count,
                 {ReportCell::ofText(question.label), ReportCell::ofText(between), ReportCell::ofCount(count, query)}});
        }
    }
    ReportTable table{{Tr::tr("Question"), Tr::tr("Answers"), Tr::tr("Records")}};
    for (auto& [count, cells] : lines)
        table.rows.push_back(std::move(cells));
    return table;
}

} // namespace

TeamProgress::TeamProgress(const SnapshotPtr& snapshot, Assignment dealt, const Progress& progress)
    : assignment(std::move(dealt))
{
    std::vector<QuestionIndex> questions = snapshot->codebook().displayOrder;
    std::erase_if(questions,
                  [asked = snapshot->askedIn(assignment)](QuestionIndex question) { return !asked[question]; });
    Rows rows;
    std::vector<std::string> names = assignment.coders;
    snapshot->labels.forEach([&](Row row, const RecordLabels& labels) {
        progress.throwIfCanceled();
        if (std::ranges::count(labels.seats, assignment.key, &Seat::assignmentKey) == 0)
            return;
        rows.push_back(row);
        const bool isDisputed =
            std::ranges::any_of(questions, [&](QuestionIndex question) { return labels.isDisputed(question); });
        disputed += isDisputed ? 1 : 0;
        conflicts += isDisputed && labels.hasConflict() ? 1 : 0;
        for (const Seat& seat : labels.seats) {
            if (seat.assignmentKey == assignment.key && std::ranges::count(names, seat.coder) == 0)
                names.push_back(seat.coder);
        }
    });
    recordCount = rows.size();
    std::vector<std::string> raterIds;
    for (const std::string& name : names) {
        progress.throwIfCanceled();
        coders.push_back(tallyShare(*snapshot, assignment, rows, name));
        raterIds.push_back(curatorId(toQString(name)));
    }
    agreement = agreementColumns(names.size(), Tr::tr("Question"));
    for (const QuestionIndex question : names.size() > 1 ? questions : std::vector<QuestionIndex>()) {
        progress.throwIfCanceled();
        if (const Agreement found = agreementOn(*snapshot, rows, raterIds, question); found.n > 0)
            agreement.rows.push_back(agreementRow(names.size(), snapshot->codebook().questions[question].label, found));
    }
    differences = differencesTable(snapshot, assignment, rows, questions);
}

bool TeamProgress::isFinished() const
{
    return std::ranges::all_of(coders, [](const Coder& coder) { return coder.done == coder.assigned; });
}

QString TeamProgress::summary() const
{
    Count done = 0;
    Count assigned = 0;
    for (const Coder& coder : coders) {
        done += coder.done;
        assigned += coder.assigned;
    }
    const auto records = static_cast<int>(recordCount);
    QStringList sentences{isFinished() ? Tr::tr("The round of %Ln record(s) is finished.", nullptr, records)
                                       : Tr::tr("%1 of %2 labels are in, on %Ln record(s).", nullptr, records)
                                             .arg(formatCount(done), formatCount(assigned))};
    if (disputed > 0) {
        sentences << Tr::tr("The coders differ on %Ln record(s).", nullptr, static_cast<int>(disputed));
        sentences << (conflicts > 0 ? Tr::tr("%Ln conflict(s) to adjudicate.", nullptr, static_cast<int>(conflicts))
                                    : Tr::tr("No conflict is waiting."));
    }
    return sentences.join(' ');
}

ReportTable TeamProgress::codersTable() const
{
    ReportTable table{{Tr::tr("Coder"), Tr::tr("Assigned"), Tr::tr("Done"), Tr::tr("Left"), Tr::tr("To check again"),
                       Tr::tr("Seconds a record"), Tr::tr("Last label")}};
    for (const Coder& coder : coders) {
        const QString share = queryOf(assignment, coder.name);
        const QDateTime last = coder.lastLabel.toLocalTime();
        table.rows.push_back(
            {ReportCell::ofText(toQString(coder.name)), ReportCell::ofCount(coder.assigned, share),
             ReportCell::ofShare(coder.done, coder.assigned), ReportCell::ofCount(coder.assigned - coder.done, {}),
             ReportCell::ofCount(coder.toRecheck, share + " recheck:" + quoted(toQString(coder.name))),
             coder.pace ? ReportCell::ofCount(std::max(1L, std::lround(coder.pace->count())), {}) : ReportCell{"–"},
             last.isValid()
                 ? ReportCell{QLocale().toString(last, QLocale::ShortFormat), last.toString(Qt::ISODate).toStdString()}
                 : ReportCell{"–"}});
    }
    return table;
}

} // namespace tiebreak
