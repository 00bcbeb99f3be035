#include "app/review/merge/incoming.h"

#include "app/base/messages.h"
#include "app/base/text.h"
#include "app/base/tr.h"
#include "app/codebook/blind_codebook.h"
#include "app/review/merge/label_table.h"
#include "app/review/review.h"

#include <nlohmann/json.hpp>

namespace tiebreak {
namespace {

bool isReviewFile(const QString& path)
{
    QFile file(path);
    return path.endsWith(".tiebreak") || (file.open(QIODevice::ReadOnly) && file.read(15) == "SQLite format 3");
}

Message faultOf(const Codebook& codebook, const Label& label)
{
    if (!label.unreadable.empty()) {
        return msg::verbatim(Tr::tr("The answer to “%1” is not in the codebook.")
                                 .arg(toQString(codebook.questions[label.unreadable.front()].key)));
    }
    if (label.isAdjudication() && !label.ruling.resolved)
        return {};
    if (!label.form.hasAnswers())
        return msg::verbatim(Tr::tr("It answers none of this codebook’s questions."));
    return brokenRule(codebook, label.form);
}

void addSlots(const Codebook& codebook, const RecordIdentity& record, const RecordLabels& labels, Problem origin,
              Incoming& incoming)
{
    for (const LabelSlot& slot : labels.slots) {
        // The removal by which a merge was undone is nothing that the rater did.
        if (!slot.current() && slot.ownRevision() == 0)
            continue;
        origin.message = slot.current() ? faultOf(codebook, *slot.current()) : Message();
        incoming.labels.push_back({record, slot.raterId, slot.current(), slot.ownRevision(), origin});
    }
}

Incoming fromReviewFile(const Codebook& codebook, const QString& path)
{
    const ReviewContents contents = ReviewFile(path).read();
    std::map<std::pair<std::string, std::uint32_t>, std::pair<RecordIdentity, RecordLabels>> records;
    for (const LabelEvent& event : contents.events) {
        auto& [record, labels] = records[{event.record.id, event.record.occurrence}];
        record = event.record;
        applyEvent(codebook, event, labels);
    }
    for (const Mark& mark : contents.marks) {
        if (const auto found = records.find({mark.record.id, mark.record.occurrence}); found != records.end())
            applyMark(codebook, mark, found->second.second);
    }
    Incoming incoming;
    for (const auto& [key, entry] : records)
        addSlots(codebook, entry.first, entry.second, {path}, incoming);
    return incoming;
}

/// With the review file beside them, if it came along: it may hold labels that were never written back.
Incoming fromRecords(const Snapshot& ours, const QString& path, const Progress& progress)
{
    const Review review({path, {.text = blindCodebook(ours.codebook(), ours.asked)->text}}, progress);
    const SnapshotPtr theirs = review.snapshot();
    const Index& index = *theirs->index;
    Incoming incoming;
    std::ranges::copy_if(index.problems(), std::back_inserter(incoming.unreadable), &Problem::skipped);
    theirs->labels.forEach([&](Row row, const RecordLabels& labels) {
        progress.throwIfCanceled();
        const Location location = index.locate(row);
        addSlots(ours.codebook(), identify(index, row), labels, {index.files()[location.file].path, location.line},
                 incoming);
    });
    return incoming;
}

} // namespace

Incoming readIncoming(const Snapshot& snapshot, const MergeRequest& request, const Progress& progress)
{
    const QString path = resolveSource(request.path);
    Incoming incoming;
    if (isReviewFile(path))
        incoming = fromReviewFile(snapshot.codebook(), path);
    else if (isLabelTable(snapshot.codebook(), sampleRecords(path)))
        incoming = readLabelTable(snapshot, request, progress);
    // A blind pack as CSV has a table's columns, which stay empty if it was labeled in Tiebreak.
    if (incoming.labels.empty() && !isReviewFile(path))
        incoming = fromRecords(snapshot, path, progress);

    if (incoming.labels.empty()) {
        throw Error(Tr::tr("%1 holds no labels. Records carry them in “direct_labels” or in the review file beside "
                           "them; a table needs an id and a column named after a question, such as “%2”.")
                        .arg(request.path, snapshot.codebook().questionKeys().front()));
    }
    if (!request.rater.isEmpty()) {
        const std::string wanted = caseFolded(request.rater.simplified().toStdString());
        std::erase_if(incoming.labels,
                      [&](const IncomingLabel& label) { return caseFolded(personIn(label.raterId)) != wanted; });
        if (incoming.labels.empty())
            throw Error(Tr::tr("%1 names its raters, and “%2” is not among them.").arg(request.path, request.rater));
    }
    return incoming;
}

} // namespace tiebreak
