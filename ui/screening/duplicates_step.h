#pragma once

#include "app/review/pair_commands.h"
#include "app/session/views/pair_sheet.h"
#include "ui/screening/screening_step.h"

class QMenu;

namespace tiebreak {

class RecordPairView;
class Segments;
class TextLabel;

/// Shows one pair of records at a time, to be joined or parted with one key.
class DuplicatesStep : public ScreeningStep {
    Q_OBJECT

public:
    DuplicatesStep(Session& session, QMenu* menu);

    QString name() const override { return tr("Duplicates"); }
    StepStatus showState(const ScreeningStatePtr& state) override;

private:
    void listPairs();
    void showPair();
    void move(std::ptrdiff_t steps);
    void decide(bool isSame);
    void undo();

    SnapshotPtr snapshot_;
    PairKind kind_ = PairKind::Possible;
    std::vector<RowPair> pairs_;
    std::size_t position_ = 0;
    /// The pair to show once it is listed again.
    std::optional<RowPair> wanted_;
    /// Each step holds a decided pair, and the commands that take the decision back.
    std::vector<std::pair<RowPair, std::vector<DecidePairs>>> undoSteps_;
    /// The number of decisions that are not stored yet. A state counted meanwhile would list their pairs again.
    int unstoredCount_ = 0;
    Segments* kinds_;
    TextLabel* count_;
    RecordPairView* view_;
    QAction* same_ = nullptr;
    QAction* different_ = nullptr;
    QAction* previous_ = nullptr;
    QAction* next_ = nullptr;
    QAction* undo_ = nullptr;
};

} // namespace tiebreak
