#pragma once

#include "app/analysis/evaluation/scoreboard.h"
#include "ui/common/tab_page.h"

class QPushButton;
class QTabWidget;

namespace tiebreak {

class Card;
class EvaluationChooser;
class RatesPane;
class ReportView;
class SliceLine;
class TextLabel;

/// The Evaluate tab: how often each teacher is right, where it fails, and what a new version changed.
class EvaluationPage : public TabPage {
    Q_OBJECT

public:
    explicit EvaluationPage(Session& session, QWidget* parent = nullptr);

    std::vector<Task*> tasks();
    Subject subject() const;

Q_SIGNALS:
    /// Emitted once the view has been set to a queue.
    void queueEntered();
    void auditRequested();
    void reportRequested();

protected:
    void showEvent(QShowEvent* event) override;

private:
    enum Tab : std::uint8_t { Classes, Where, Curves, Calibration, Changed, Weighted };

    void addViews(const SnapshotPtr& snapshot);
    void refresh();
    void showBoard(ScoreboardPtr board);
    void showRater(int row);
    void request(const QString& term);
    void enterQueue(std::size_t rater, std::optional<std::size_t> older);

    Navigator& navigator_;
    Task evaluating_;
    ScoreboardPtr board_;
    /// The name of the rater who is selected in the table.
    std::string rater_;
    bool hasLedToWeights_ = false;
    EvaluationChooser* chooser_;
    ReportView* table_;
    Card* card_;
    TextLabel* basis_;
    TextLabel* cautions_;
    QPushButton* untaken_;
    QPushButton* check_;
    SliceLine* headline_;
    RatesPane* rates_;
    QTabWidget* tabs_;
};

} // namespace tiebreak
