#pragma once

#include "app/session/session.h"
#include "ui/common/actions.h"

#include <QWidget>

namespace tiebreak {

class ScoreCard;
class Segments;

/// The current record's charts, all at once if there is room, and otherwise three at a time.
class ScorePane : public QWidget {
    Q_OBJECT

public:
    ScorePane(Session& session, const Menus& menus, QWidget* parent = nullptr);

    bool hasCharts() const { return !cards_.empty(); }
    /// Returns true if every chart has only a few bars, so that the record's text can have most of the height.
    bool isShort() const;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    bool showsAll() const;
    void showPage(std::size_t page);
    void refresh();

    Session& session_;
    std::vector<ScoreCard*> cards_;
    Segments* pages_ = nullptr;
    QAction* turn_ = nullptr;
    QWidget* switcher_ = nullptr;
    std::size_t page_ = 0;
};

} // namespace tiebreak
