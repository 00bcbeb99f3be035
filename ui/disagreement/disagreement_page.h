#pragma once

#include "ui/common/tab_page.h"
#include "ui/disagreement/pair_view.h"

class QComboBox;

namespace tiebreak {

class Card;
class ReportView;
class SliceLine;

/// Compares two raters on the records of the current query.
class DisagreementPage : public TabPage {
    Q_OBJECT

public:
    explicit DisagreementPage(Session& session, QWidget* parent = nullptr);

    std::vector<Task*> tasks();

Q_SIGNALS:

protected:
    void showEvent(QShowEvent* event) override;

private:
    void listRaters();
    void refresh();
    void showOverview(const RaterPair& pair, Overview overview);
    void showQuestion(int row);
    void request(const QString& term);

    Navigator& navigator_;
    Task comparing_;
    RaterPair pair_;
    Overview overview_;
    std::optional<QuestionIndex> question_;
    QComboBox* first_;
    QComboBox* second_;
    ReportView* table_;
    Card* card_;
    SliceLine* headline_;
    std::vector<PairView*> views_;
};

} // namespace tiebreak
