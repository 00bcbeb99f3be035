#pragma once

#include "app/session/session.h"
#include "ui/common/actions.h"

#include <QWidget>

namespace tiebreak {

class FacetPane;
class SearchBox;

/// Every way to change the view: the search box, back and forward, the filters, saved views and ids.
class FindBar : public QWidget {
    Q_OBJECT

public:
    FindBar(Session& session, const Menus& menus, QWidget* parent = nullptr);

    /// Returns the pane of filters, which the caller must put in a layout.
    FacetPane* facets() const { return facets_; }

Q_SIGNALS:
    /// Emitted when the keyboard focus should return to the records.
    void left();

private:
    void listSavedViews(QMenu* menu);
    void saveCurrentView();

    Session& session_;
    SearchBox* search_;
    FacetPane* facets_;
};

} // namespace tiebreak
