#pragma once

#include "app/labels/record_labels.h"
#include "app/source/index/problem.h"

#include <atomic>
#include <functional>
#include <set>

namespace tiebreak {

/// The labels of every record, by row. A copy shares what it does not change, so a snapshot costs almost nothing.
/// Labels may be left unread until someone asks for them, which any thread may do.
class LabelBook {
public:
    using Reader = std::function<RecordLabels(std::uint32_t position)>;

    /// What is known of a record whose labels have not been read yet.
    struct Unread {
        Row row = 0;
        /// The argument for the Reader.
        std::uint32_t position = 0;
        LabelStatus status = LabelStatus::Unlabeled;
        bool isUnwritten = false;
    };

    LabelBook() = default;
    /// `records` are sorted by row, and their positions are below `positionCount`. Their statuses hold under `asked`.
    LabelBook(const std::vector<Unread>& records, std::size_t positionCount, Reader reader, Asked asked,
              std::set<std::string> raterIds);

    /// Returns empty labels for a record that nobody has touched.
    const RecordLabels& at(Row row) const;
    void set(Row row, RecordLabels labels);

    /// Returns a book whose records go through `change` when they are first read, and which lists only the raters that
    /// `shows` accepts. `mappedBefore` must be the result for `before`: its pages are reused where this book has not
    /// changed.
    LabelBook mapped(const std::function<RecordLabels(const RecordLabels&)>& change,
                     const std::function<bool(std::string_view)>& shows, const LabelBook& before,
                     const LabelBook& mappedBefore) const;

    /// Visits the touched records from `first` up to but not including `end`, in order.
    template <typename Visit>
    void forEach(Visit visit, Row first = 0, Row end = std::numeric_limits<Row>::max()) const
    {
        for (std::size_t number = first / rowsInPage; number < pages_.size() && number * rowsInPage < end; ++number) {
            if (!pages_[number])
                continue;
            for (const Entry& entry : pages_[number]->entries) {
                if (entry.row >= first && entry.row < end)
                    visit(entry.row, pages_[number]->labelsOf(entry));
            }
        }
    }

    /// Visits the touched records of every page that this book does not share with `other`.
    void forEachApartFrom(const LabelBook& other, const std::function<void(Row, const RecordLabels&)>& visit) const;

    /// The number of touched records with this status. It reads no labels whose status is known.
    std::size_t count(LabelStatus status, const Codebook& codebook, const Asked& asked) const;
    std::vector<Row> unwrittenRows() const { return rowsWith(&Entry::isUnwritten); }
    std::vector<Row> rowsWithTwoVersions() const { return rowsWith(&Entry::hasTwoVersions); }
    /// Every rater that has, or once had, an entry.
    const std::set<std::string>& raterIds() const { return raterIds_; }

private:
    static constexpr Row rowsInPage = 4096;

    /// Reads each position at most once, unless two threads race for it.
    class Shelf {
    public:
        Shelf(std::size_t size, Reader reader) : reader_(std::move(reader)), read_(size) {}
        ~Shelf();
        Q_DISABLE_COPY_MOVE(Shelf)

        const RecordLabels& at(std::uint32_t position) const;

    private:
        Reader reader_;
        mutable std::vector<std::atomic<const RecordLabels*>> read_;
    };

    struct Entry {
        Row row = 0;
        std::uint32_t position = 0;
        std::optional<LabelStatus> status;
        bool isUnwritten = false;
        bool hasTwoVersions = false;
        /// If this is null, the labels are on the page's shelf.
        std::shared_ptr<const RecordLabels> labels;
    };

    struct Page {
        std::vector<Entry> entries;
        std::shared_ptr<const Shelf> shelf;

        const RecordLabels& labelsOf(const Entry& entry) const
        {
            return entry.labels ? *entry.labels : shelf->at(entry.position);
        }
    };

    Page& ownPageOf(Row row);
    std::vector<Row> rowsWith(bool Entry::* flag) const;

    std::vector<std::shared_ptr<Page>> pages_;
    std::set<std::string> raterIds_;
    Asked statusesUnder_;
};

} // namespace tiebreak
