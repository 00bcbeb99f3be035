#pragma once

#include "app/session/navigator.h"
#include "app/session/views/facets.h"

#include <QTimer>
#include <QTreeWidget>

namespace tiebreak {

/// Lists the values of fields with their counts of records. Ticking a value adds it to the query.
class FacetPane : public QTreeWidget {
    Q_OBJECT

public:
    explicit FacetPane(Navigator& navigator, QWidget* parent = nullptr);

    Task& task() { return counting_; }

protected:
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void count();
    void showFacets(const std::vector<Facet>& facets);
    QTreeWidgetItem* addHeading(QTreeWidgetItem* parent, const QString& label, const QString& key);
    void addHistogram(QTreeWidgetItem* heading, const Facet& facet);
    void activate(QTreeWidgetItem* item);

    Navigator& navigator_;
    Task counting_;
    QTimer afterLabels_;
    QSet<QString> expanded_{"is", "year", "lang"};
};

} // namespace tiebreak
