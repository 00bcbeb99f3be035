#include "app/labels/label_book.h"

#include <span>

namespace tiebreak {

LabelBook::Shelf::~Shelf()
{
    for (const std::atomic<const RecordLabels*>& labels : read_)
        delete labels.load();
}

const RecordLabels& LabelBook::Shelf::at(std::uint32_t position) const
{
    const RecordLabels* known = read_[position].load();
    if (known)
        return *known;
    auto read = std::make_unique<const RecordLabels>(reader_(position));
    return read_[position].compare_exchange_strong(known, read.get()) ? *read.release() : *known;
}

LabelBook::LabelBook(const std::vector<Unread>& records, std::size_t positionCount, Reader reader, Asked asked,
                     std::set<std::string> raterIds)
    : raterIds_(std::move(raterIds)), statusesUnder_(std::move(asked))
{
    const auto shelf = std::make_shared<const Shelf>(positionCount, std::move(reader));
    for (auto next = records.begin(); next != records.end();) {
        const auto end = std::ranges::upper_bound(next, records.end(), next->row | (rowsInPage - 1), {}, &Unread::row);
        Page& page = ownPageOf(next->row);
        page.shelf = shelf;
        page.entries.reserve(end - next);
        for (; next != end; ++next)
            page.entries.push_back({next->row, next->position, next->status, next->isUnwritten});
    }
}

const RecordLabels& LabelBook::at(Row row) const
{
    static const RecordLabels untouched;
    const std::size_t number = row / rowsInPage;
    if (number >= pages_.size() || !pages_[number])
        return untouched;
    const Page& page = *pages_[number];
    const auto found = std::ranges::lower_bound(page.entries, row, {}, &Entry::row);
    return found != page.entries.end() && found->row == row ? page.labelsOf(*found) : untouched;
}

LabelBook::Page& LabelBook::ownPageOf(Row row)
{
    const std::size_t number = row / rowsInPage;
    pages_.resize(std::max(pages_.size(), number + 1));
    std::shared_ptr<Page>& page = pages_[number];
    if (page.use_count() != 1)
        page = page ? std::make_shared<Page>(*page) : std::make_shared<Page>();
    return *page;
}

void LabelBook::set(Row row, RecordLabels labels)
{
    for (const LabelSlot& slot : labels.slots)
        raterIds_.insert(slot.raterId);
    Entry entry{.row = row,
                .isUnwritten = labels.has(WriteState::Unwritten),
                .hasTwoVersions = std::ranges::any_of(labels.slots, &LabelSlot::hasTwoVersions)};
    entry.labels = std::make_shared<const RecordLabels>(std::move(labels));
    std::vector<Entry>& entries = ownPageOf(row).entries;
    const auto found = std::ranges::lower_bound(entries, row, {}, &Entry::row);
    if (found != entries.end() && found->row == row)
        *found = std::move(entry);
    else
        entries.insert(found, std::move(entry));
}

LabelBook LabelBook::mapped(const std::function<RecordLabels(const RecordLabels&)>& change,
                            const std::function<bool(std::string_view)>& shows, const LabelBook& before,
                            const LabelBook& mappedBefore) const
{
    LabelBook result;
    std::ranges::copy_if(raterIds_, std::inserter(result.raterIds_, result.raterIds_.end()), shows);
    result.pages_.resize(pages_.size());
    for (std::size_t number = 0; number < pages_.size(); ++number) {
        const std::shared_ptr<const Page> whole = pages_[number];
        if (number < before.pages_.size() && whole == before.pages_[number]) {
            result.pages_[number] = mappedBefore.pages_[number];
        } else if (whole) {
            Page& page = *(result.pages_[number] = std::make_shared<Page>());
            page.shelf = std::make_shared<const Shelf>(whole->entries.size(), [whole, change](std::uint32_t position) {
                return change(whole->labelsOf(whole->entries[position]));
            });
            for (const Entry& entry : whole->entries) {
                const auto position = static_cast<std::uint32_t>(page.entries.size());
                const bool hasTwoVersions = entry.hasTwoVersions && std::ranges::any_of(page.shelf->at(position).slots,
                                                                                        &LabelSlot::hasTwoVersions);
                page.entries.push_back({entry.row, position, std::nullopt, entry.isUnwritten, hasTwoVersions});
            }
        }
    }
    return result;
}

void LabelBook::forEachApartFrom(const LabelBook& other,
                                 const std::function<void(Row, const RecordLabels&)>& visit) const
{
    for (Row number = 0; number < pages_.size(); ++number) {
        if (number >= other.pages_.size() || pages_[number] != other.pages_[number])
            forEach(std::cref(visit), number * rowsInPage, (number + 1) * rowsInPage);
    }
}

std::size_t LabelBook::count(LabelStatus status, const Codebook& codebook, const Asked& asked) const
{
    const bool areStatusesKnown = asked == statusesUnder_;
    std::size_t total = 0;
    for (const std::shared_ptr<Page>& page : pages_) {
        if (!page)
            continue;
        total += std::ranges::count(page->entries, status, [&](const Entry& entry) {
            return areStatusesKnown && entry.status ? *entry.status : page->labelsOf(entry).status(codebook, asked);
        });
    }
    return total;
}

std::vector<Row> LabelBook::rowsWith(bool Entry::* flag) const
{
    std::vector<Row> rows;
    for (const std::shared_ptr<Page>& page : pages_) {
        for (const Entry& entry : page ? std::span<const Entry>(page->entries) : std::span<const Entry>()) {
            if (entry.*flag)
                rows.push_back(entry.row);
        }
    }
    return rows;
}

} // namespace tiebreak
