#pragma once

#include "app/analysis/disagreement/mistakes.h"
#include "app/analysis/hunt/hunt_order.h"
#include "app/base/task.h"
#include "app/query/syntax.h"
#include "app/query/view.h"
#include "app/session/live_review.h"
#include "app/session/repeating_task.h"

namespace tiebreak {

/// The view on screen and the record within it. Rows stay in place as they are labeled, until a refresh.
class Navigator : public QObject {
    Q_OBJECT

public:
    explicit Navigator(LiveReview& review, QObject* parent = nullptr);

    /// The latest snapshot in which the view's row numbers hold.
    const SnapshotPtr& snapshot() const { return snapshot_; }
    const ViewSpec& spec() const { return spec_; }
    /// Null until the first view is ready.
    const ViewPtr& view() const { return view_; }
    std::span<const Row> rows() const { return view_ ? std::span(view_->rows) : std::span<const Row>(); }
    std::optional<Row> current() const { return current_; }
    /// The record that was shown before the current one.
    std::optional<Row> previous() const { return trail_.empty() ? std::nullopt : std::optional(trail_.back()); }
    /// The current record's place in the view. Empty if the view does not hold it.
    std::optional<std::size_t> position() const { return position_; }
    Task& task() { return task_; }

    /// Null unless the view is in the order of a hunt.
    const std::shared_ptr<const HuntOrder>& hunt() const { return hunt_; }
    /// Empty unless the view is a queue of a teacher's mistakes.
    const std::optional<MistakeQueue>& mistakes() const { return mistakes_; }
    /// Whether the hunt ranked this record first when the curator opened it.
    bool wasOffered(Row row) const { return offered_.contains(row); }

    enum class Landing : std::uint8_t { SameRecord, FirstRow };
    /// With `replacesLast`, as after one more typed letter, the previous view is not added to the history.
    void setSpec(const ViewSpec& spec, Landing landing = Landing::SameRecord, bool replacesLast = false);
    /// Opens a view at the record with this id. If the view lacks it, blind work starts at the first record left to do.
    void restore(const ViewSpec& spec, const std::string& id);
    /// Forgets the current and earlier views. Call it when the mode changes, because they may reveal hidden fields.
    void reset();
    /// Shows the query's matches in the current sort order, from the first row.
    void search(const QString& query) { setSpec({query, spec_.sort, spec_.descending}, Landing::FirstRow); }
    void refresh() { setSpec(spec_); }

    /// These move through the views that were shown, as in a browser.
    bool hasEarlierView() const { return !earlier_.empty(); }
    bool hasLaterView() const { return !later_.empty(); }
    void showEarlierView() { travel(earlier_, later_); }
    void showLaterView() { travel(later_, earlier_); }

    void goToPosition(std::size_t position);
    /// The record need not be in the view.
    void goTo(Row row);
    /// Goes on to a record that still needs a label, starting over at the end. Returns whether there was one.
    bool goToNextOpen();
    /// Returns to the record that was shown before. If there was none, it moves up one row.
    void goBack();

Q_SIGNALS:
    void viewChanged();
    void currentChanged();
    /// A hunt has put the view's rows in a new order. The current record is the same.
    void reordered();
    /// The review has changed, and the view still has the same rows.
    void reviewChanged(const tiebreak::Change& change);
    void queryRefused(const QString& cause, tiebreak::TextSpan span);

private:
    using PickRow = std::function<std::optional<Row>(const Index&)>;

    struct Visit {
        ViewSpec spec;
        std::string recordId;
    };

    Visit visit() const;
    void travel(std::vector<Visit>& from, std::vector<Visit>& to);
    /// `pick` runs just before the new view comes in, and names the record to land on.
    void compute(const ViewSpec& spec, const PickRow& pick);
    void followReview(const Change& change);
    void land(std::optional<Row> row, std::optional<std::size_t> position);
    std::optional<std::size_t> positionOf(Row row) const;
    std::optional<std::size_t> nextWaiting(std::size_t start) const;

    std::optional<std::size_t> nextUnchecked(std::size_t start) const;
    bool isUnread(Row row) const;
    std::optional<std::size_t> nextInHunt() const;
    std::optional<std::size_t> nextSetAside() const;
    void noteOffer();
    void rankAgain();
    void reorder(View view, HuntOrder order);

    LiveReview& review_;
    SnapshotPtr snapshot_;
    ViewSpec spec_;
    ViewPtr view_;
    std::optional<MistakeQueue> mistakes_;
    std::optional<Row> current_;
    std::optional<std::size_t> position_;
    std::vector<Row> trail_;
    std::vector<Visit> earlier_;
    std::vector<Visit> later_;
    Task task_;
    std::shared_ptr<const HuntOrder> hunt_;
    std::set<Row> offered_;
    /// The unread records that the curator moved on from. The hunt does not offer them again until the end.
    std::set<Row> skipped_;
    RepeatingTask ranking_{[this] { rankAgain(); }};
};

} // namespace tiebreak
