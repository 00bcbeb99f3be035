#include "app/review/reconcile.h"

#include "app/base/hash.h"
#include "app/base/parallel.h"
#include "app/review/messages.h"

namespace tiebreak {
namespace {

/// A key of the review file, with the row that it belongs to.
struct Placed {
    Row row = 0;
    /// Whether the digest says all that must be known now.
    bool mayStayUnread = false;
    bool isUnwritten = false;
    LabelStatus status = LabelStatus::Unlabeled;
    RecordKey key = 0;
};

/// What is needed of a record's summary, with the row that it probably belongs to.
struct Candidate {
    Row row = 0;
    bool isPlain = false;
    LabelStatus status = LabelStatus::Unlabeled;
    RecordKey key = 0;
    std::uint64_t idHash = 0;
    std::uint64_t contentHash = 0;
    std::uint64_t labelsHash = 0;
    std::uint64_t firstSequence = 0;
    const std::string_view* raterIds = nullptr;
};

struct PlacedBlock {
    std::vector<Placed> placed;
    std::vector<std::pair<RecordKey, Mismatch>> unplaced;
    std::set<const std::string_view*> raterLists;
    std::set<std::string> models;
};

struct RowToRead {
    Row row = 0;
    std::vector<RecordKey> keys;
    RecordLabels labels;
    std::vector<Message> warnings;
};

class Reconciler {
public:
    Reconciler(const Index& index, const CurrentState& state, const Composer& composer, std::uint64_t writtenThrough)
        : index_(index), state_(state), composer_(composer), writtenThrough_(writtenThrough)
    {
    }

    Reconciled run()
    {
        std::vector<RowToRead> rows = shelveUnread(placeAll());
        parallelFor(rows.size(), [&](std::size_t at) {
            RowToRead& read = rows[at];
            read.labels = composer_.compose(index_, read.row, state_, std::move(read.keys), writtenThroughAt(read.row),
                                            &read.warnings);
        });
        for (RowToRead& read : rows)
            takeIn(read);
        return std::move(result_);
    }

private:
    std::uint64_t writtenThroughAt(Row row) const
    {
        return index_.files()[index_.table().word(columns::file, row)].takesLabels ? writtenThrough_ : 0;
    }

    /// Returns the hash of the source's entries by the raters that the review file names. There is none if another
    /// entry needs a warning or is a person's, because the digest does not account for that. Other raters go into
    /// `models`.
    std::optional<std::uint64_t> hashInSource(Row row, const Candidate& summary, std::set<std::string>& models) const
    {
        if (index_.table().view(columns::cohortLabels, row).size() <= 2) {
            const std::uint64_t hash = hashOfEntries(index_.directLabels(row));
            if (hash == 0 || hash == summary.labelsHash)
                return hash;
        }
        std::uint64_t hash = 0;
        std::vector<Message> warnings;
        const std::string named = '\0' + std::string(*summary.raterIds);
        for (const LabelSlot& slot : composer_.fromSource(index_, row, warnings).slots) {
            if (!slot.inSource->jsonAsFound.empty())
                return std::nullopt;
            if (named.find('\0' + slot.raterId + '\0') != std::string::npos)
                hash += hashOfEntry(slot.inSource->json);
            else if (slot.inSource->isByCurator() || slot.inSource->isAdjudication())
                return std::nullopt;
            else
                models.insert(slot.raterId);
        }
        return warnings.empty() ? std::optional(hash) : std::nullopt;
    }

    Placed judge(Row row, const Candidate& summary, std::set<std::string>& models) const
    {
        Placed placed{.row = row, .status = summary.status, .key = summary.key};
        const bool hasDigest = summary.isPlain && state_.digestRules == composer_.digestRules();
        const std::optional<std::uint64_t> inSource = hasDigest ? hashInSource(row, summary, models) : std::nullopt;
        if (!inSource)
            return placed;
        placed.isUnwritten = inSource != summary.labelsHash;
        const auto hasVanished = [&] {
            return summary.firstSequence <= writtenThrough_ && summary.firstSequence <= writtenThroughAt(row);
        };
        placed.mayStayUnread = !placed.isUnwritten || (inSource == 0 && !hasVanished());
        return placed;
    }

    /// Groups the stored records by their place in the source, because the columns are far quicker to read in order.
    std::vector<std::vector<Candidate>> candidatesByBlock()
    {
        constexpr Row rowsInBlock = 1024;
        std::vector<std::vector<Candidate>> blocks(index_.rowCount() / rowsInBlock + 1);
        for (const auto& page : std::span(state_.pages).first(CurrentState::recordPageCount)) {
            const std::vector<RecordSummary> summaries = page ? page->summaries() : std::vector<RecordSummary>();
            std::vector<std::uint64_t> idHashes(summaries.size());
            std::ranges::transform(summaries, idHashes.begin(), hashBytes, &RecordSummary::id);
            const std::vector<Row> rows = index_.ids().likelyRowsOf(idHashes);
            for (std::size_t at = 0; at < summaries.size(); ++at) {
                const RecordSummary& summary = summaries[at];
                blocks[rows[at] / rowsInBlock].push_back(
                    {rows[at], summary.isPlain, summary.status, summary.key, idHashes[at], summary.contentHash,
                     summary.labelsHash, summary.firstSequence, &*raterLists_.insert(summary.raterIds).first});
            }
        }
        return blocks;
    }

    PlacedBlock place(std::vector<Candidate> candidates) const
    {
        PlacedBlock result;
        result.placed.reserve(candidates.size());
        std::ranges::sort(candidates, {}, &Candidate::row);
        for (const Candidate& one : candidates) {
            const bool isUnchanged =
                one.row < index_.rowCount() && isUnchangedAt(index_, one.row, one.idHash, one.contentHash);
            const auto found = isUnchanged ? one.row : findRecord(index_, *state_.headsOf(one.key).front().record);
            if (const Row* row = std::get_if<Row>(&found)) {
                result.placed.push_back(judge(*row, one, result.models));
                result.raterLists.insert(one.raterIds);
            } else {
                result.unplaced.emplace_back(one.key, std::get<Mismatch>(found));
            }
        }
        return result;
    }

    /// The result is sorted by row.
    std::vector<Placed> placeAll()
    {
        std::vector<std::vector<Candidate>> candidates = candidatesByBlock();
        std::erase_if(candidates, std::mem_fn(&std::vector<Candidate>::empty));
        std::vector<PlacedBlock> blocks(candidates.size());
        parallelFor(blocks.size(), [&](std::size_t at) { blocks[at] = place(std::move(candidates[at])); });

        std::vector<Placed> placed;
        std::vector<std::pair<RecordKey, Mismatch>> unplaced;
        std::set<std::string_view> raterLists;
        for (const PlacedBlock& block : blocks) {
            placed.insert(placed.end(), block.placed.begin(), block.placed.end());
            unplaced.insert(unplaced.end(), block.unplaced.begin(), block.unplaced.end());
            for (const std::string_view* list : block.raterLists)
                raterLists.insert(*list);
            raterIds_.insert(block.models.begin(), block.models.end());
        }
        for (std::string_view list : raterLists) {
            for (; !list.empty(); list.remove_prefix(list.find('\0') + 1))
                raterIds_.emplace(list.substr(0, list.find('\0')));
        }
        listUnplaced(unplaced);
        if (!std::ranges::is_sorted(placed, {}, &Placed::row))
            std::ranges::sort(placed, {}, &Placed::row);
        return placed;
    }

    void listUnplaced(const std::vector<std::pair<RecordKey, Mismatch>>& keys)
    {
        std::map<std::pair<std::string, std::uint32_t>, std::pair<Events, Mismatch>> records;
        for (const auto& [key, mismatch] : keys) {
            for (const Event& head : state_.headsOf(key)) {
                auto& [heads, cause] = records[{head.record->id, head.record->occurrence}];
                addToHeads(heads, head);
                cause = mismatch;
            }
        }
        for (const auto& [id, record] : records) {
            for (const Event* event : winnersAmong(record.first)) {
                if (event->type == EventType::Label && !event->body.empty())
                    result_.unplaced.push_back({*event->record, event->subject, record.second});
            }
        }
    }

    /// Starts the book with the records that may stay unread, and returns the others.
    std::vector<RowToRead> shelveUnread(std::vector<Placed> placed)
    {
        std::vector<LabelBook::Unread> unread;
        unread.reserve(placed.size());
        std::vector<RowToRead> toRead;
        const std::vector<Row> inSource = index_.rowsWithLabels();
        auto nextInSource = inSource.begin();
        const auto addSourceRowsBefore = [&](Row end) {
            for (; nextInSource != inSource.end() && *nextInSource <= end; ++nextInSource) {
                if (*nextInSource != end)
                    toRead.push_back({*nextInSource});
            }
        };
        for (std::uint32_t at = 0; at < placed.size();) {
            const Placed& first = placed[at];
            addSourceRowsBefore(first.row);
            if (first.mayStayUnread && (at + 1 == placed.size() || placed[at + 1].row != first.row)) {
                unread.push_back({first.row, at++, first.status, first.isUnwritten});
                continue;
            }
            RowToRead& read = toRead.emplace_back(RowToRead{first.row});
            for (; at < placed.size() && placed[at].row == read.row; ++at)
                read.keys.push_back(placed[at].key);
        }
        addSourceRowsBefore(index_.rowCount());

        const std::size_t count = placed.size();
        LabelBook::Reader reader = [index = index_.withoutFiles(), state = state_, composer = composer_,
                                    placed = std::move(placed)](std::uint32_t at) {
            return composer.compose(*index, placed[at].row, state, {placed[at].key});
        };
        result_.labels = LabelBook(unread, count, std::move(reader), composer_.asked(), std::move(raterIds_));
        return toRead;
    }

    void takeIn(RowToRead& read)
    {
        for (const LabelSlot& slot : read.labels.slots) {
            if (slot.hasVanished()) {
                ++result_.vanishedCount;
                read.warnings.push_back(msg::labelVanished(personIn(slot.raterId)));
            }
            if (slot.reviewed && (slot.sourceWins() || slot.writeState() == WriteState::EditedElsewhere))
                result_.news.emplace_back(read.row, slot.inSource);
        }
        for (Message& warning : read.warnings) {
            const Location location = index_.locate(read.row);
            result_.problems.push_back(
                {index_.files()[location.file].path, location.line, std::move(warning), false, read.row});
        }
        result_.labels.set(read.row, std::move(read.labels));
    }

    const Index& index_;
    const CurrentState& state_;
    const Composer& composer_;
    std::uint64_t writtenThrough_;
    std::set<std::string_view> raterLists_;
    std::set<std::string> raterIds_;
    Reconciled result_;
};

} // namespace

Reconciled reconcile(const Index& index, const CurrentState& state, const Composer& composer,
                     std::uint64_t writtenThrough)
{
    return Reconciler(index, state, composer, writtenThrough).run();
}

} // namespace tiebreak
