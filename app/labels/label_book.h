#pragma once

#include "app/labels/record_labels.h"
#include "app/source/index/problem.h"

#include <functional>
#include <set>

namespace tiebreak {

/// The labels of every record, by row. A copy shares what it does not change, so a snapshot costs almost nothing.
class LabelBook {
public:
    /// An empty one for a record that nobody has touched.
    const RecordLabels& at(Row row) const;
    void edit(Row row, const std::function<void(RecordLabels&)>& change);

    /// Every record's labels put through `change`. What this book shares with `before` is taken from `mappedBefore`.
    LabelBook mapped(const std::function<RecordLabels(const RecordLabels&)>& change, const LabelBook& before,
                     const LabelBook& mappedBefore) const;

    /// Visits the touched records from `first` up to but not including `end`, in order.
    template <typename Visit>
    void forEach(Visit visit, Row first = 0, Row end = std::numeric_limits<Row>::max()) const
    {
        for (std::size_t number = first / rowsInPage; number < pages_.size() && number * rowsInPage < end; ++number) {
            if (!pages_[number])
                continue;
            for (const auto& [row, labels] : pages_[number]->entries) {
                if (row >= first && row < end)
                    visit(row, *labels);
            }
        }
    }

    std::vector<Row> unwrittenRows() const { return rowsIn(&Page::unwritten); }
    std::vector<Row> rowsEditedElsewhere() const { return rowsIn(&Page::editedElsewhere); }
    /// Every rater that has, or once had, an entry.
    const std::set<std::string>& raterIds() const { return raterIds_; }

private:
    static constexpr Row rowsInPage = 4096;

    struct Page {
        std::vector<std::pair<Row, std::shared_ptr<const RecordLabels>>> entries;
        std::set<Row> unwritten;
        std::set<Row> editedElsewhere;
    };

    std::vector<Row> rowsIn(std::set<Row> Page::* which) const;

    std::vector<std::shared_ptr<Page>> pages_;
    std::set<std::string> raterIds_;
};

} // namespace tiebreak
