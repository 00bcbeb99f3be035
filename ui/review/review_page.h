#pragma once

#include "app/session/session.h"
#include "ui/common/actions.h"

#include <QWidget>

class QSplitter;

namespace tiebreak {

class FullTextBar;
class GuidePane;
class LabelPanel;
class QueueBar;
class RecordTable;
class ScorePane;

/// The table, the record, its charts and the label panel.
class ReviewPage : public QWidget {
    Q_OBJECT

public:
    ReviewPage(Session& session, const Menus& menus, QWidget* parent = nullptr);

    Rows selectedRows() const;
    /// Returns the list of queues, which the caller puts beside the search box.
    QWidget* queueChooser() const;
    /// Returns the buttons for the reading layout and the guidelines, which the caller also puts there.
    QWidget* layoutButtons() const { return layoutButtons_; }
    /// Null unless the codebook has stages.
    FullTextBar* fullText() const { return fullText_; }

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void addLayoutActions(const Menus& menus);
    bool hasCharts() const;
    void arrange();
    void makeRoomForGuide();
    void offerHunt();
    void labelSelection();

    Session& session_;
    RecordTable* table_;
    QueueBar* queue_;
    /// Null while adjudicating.
    ScorePane* scores_ = nullptr;
    LabelPanel* panel_ = nullptr;
    GuidePane* guide_ = nullptr;
    FullTextBar* fullText_ = nullptr;
    QSplitter* tableAndText_ = nullptr;
    QAction* reading_ = nullptr;
    QWidget* layoutButtons_ = nullptr;
};

} // namespace tiebreak
