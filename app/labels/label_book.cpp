#include "app/labels/label_book.h"

namespace tiebreak {
namespace {

void setMembership(std::set<Row>& rows, Row row, bool isMember)
{
    if (isMember)
        rows.insert(row);
    else
        rows.erase(row);
}

constexpr auto rowOf = [](const auto& entry) { return entry.first; };

} // namespace

const RecordLabels& LabelBook::at(Row row) const
{
    static const RecordLabels untouched;
    const std::size_t number = row / rowsInPage;
    if (number >= pages_.size() || !pages_[number])
        return untouched;
    const auto& entries = pages_[number]->entries;
    const auto found = std::ranges::lower_bound(entries, row, {}, rowOf);
    return found != entries.end() && found->first == row ? *found->second : untouched;
}

void LabelBook::edit(Row row, const std::function<void(RecordLabels&)>& change)
{
    auto labels = std::make_shared<RecordLabels>(at(row));
    change(*labels);
    for (const LabelSlot& slot : labels->slots)
        raterIds_.insert(slot.raterId);

    const std::size_t number = row / rowsInPage;
    pages_.resize(std::max(pages_.size(), number + 1));
    std::shared_ptr<Page>& page = pages_[number];
    if (page.use_count() != 1)
        page = page ? std::make_shared<Page>(*page) : std::make_shared<Page>();
    setMembership(page->unwritten, row, labels->has(WriteState::Unwritten));
    setMembership(page->editedElsewhere, row, labels->has(WriteState::EditedElsewhere));
    const auto found = std::ranges::lower_bound(page->entries, row, {}, rowOf);
    if (found != page->entries.end() && found->first == row)
        found->second = std::move(labels);
    else
        page->entries.emplace(found, row, std::move(labels));
}

LabelBook LabelBook::mapped(const std::function<RecordLabels(const RecordLabels&)>& change, const LabelBook& before,
                            const LabelBook& mappedBefore) const
{
    LabelBook result = mappedBefore;
    result.pages_.resize(pages_.size());
    for (std::size_t number = 0; number < pages_.size(); ++number) {
        if (number < before.pages_.size() && pages_[number] == before.pages_[number])
            continue;
        result.pages_[number].reset();
        const auto first = static_cast<Row>(number * rowsInPage);
        forEach([&](Row row,
                    const RecordLabels& labels) { result.edit(row, [&](RecordLabels& to) { to = change(labels); }); },
                first, first + rowsInPage);
    }
    return result;
}

std::vector<Row> LabelBook::rowsIn(std::set<Row> Page::* which) const
{
    std::vector<Row> rows;
    for (const auto& page : pages_) {
        if (page)
            rows.insert(rows.end(), ((*page).*which).begin(), ((*page).*which).end());
    }
    return rows;
}

} // namespace tiebreak
