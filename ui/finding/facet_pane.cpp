#include "ui/finding/facet_pane.h"

#include "app/base/report_table.h"
#include "app/query/terms.h"
#include "widgets/count_plots.h"
#include "widgets/plain_text.h"
#include "widgets/text_label.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QScrollBar>

namespace tiebreak {
namespace {

/// KeyRole identifies an item across recounts. Choosing an item that has a field but no value removes that field's
/// terms from the query.
enum FacetRole : std::uint16_t { KeyRole = Qt::UserRole, FieldNameRole, ValueRole };

QTreeWidgetItem* addChoice(QTreeWidgetItem* heading, const Facet::Item& choice)
{
    auto* item =
        new QTreeWidgetItem(heading, {choice.label, choice.value.isEmpty() ? QString() : formatCount(choice.count)});
    item->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable);
    item->setCheckState(0, choice.isChosen ? Qt::Checked : Qt::Unchecked);
    item->setToolTip(0, plainToolTip(choice.label));
    item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    item->setData(0, KeyRole, choice.field + ':' + choice.value);
    item->setData(0, FieldNameRole, choice.field);
    item->setData(0, ValueRole, choice.value);
    return item;
}

} // namespace

FacetPane::FacetPane(Navigator& navigator, QWidget* parent) : QTreeWidget(parent), navigator_(navigator)
{
    setObjectName("facets");
    setAccessibleName(tr("Filters"));
    setColumnCount(2);
    setHeaderHidden(true);
    setFrameShape(NoFrame);
    setIndentation(12);
    setExpandsOnDoubleClick(false);
    setVerticalScrollMode(ScrollPerPixel);
    setFixedWidth(14 * fontMetrics().height());
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(1);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);

    afterLabels_.setSingleShot(true);
    afterLabels_.setInterval(400);
    connect(&afterLabels_, &QTimer::timeout, this, &FacetPane::count);
    connect(&navigator, &Navigator::reviewChanged, this, [this](const Change& change) {
        if (change.movesRecords())
            afterLabels_.start();
    });
    connect(&navigator, &Navigator::viewChanged, this, &FacetPane::count);
    connect(this, &QTreeWidget::itemClicked, this, &FacetPane::activate);
    connect(this, &QTreeWidget::itemExpanded, this,
            [this](const QTreeWidgetItem* item) { expanded_ << item->data(0, KeyRole).toString(); });
    connect(this, &QTreeWidget::itemCollapsed, this,
            [this](const QTreeWidgetItem* item) { expanded_.remove(item->data(0, KeyRole).toString()); });
}

void FacetPane::showEvent(QShowEvent* event)
{
    QTreeWidget::showEvent(event);
    count();
}

void FacetPane::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Space && currentItem())
        activate(currentItem());
    else
        QTreeWidget::keyPressEvent(event);
}

void FacetPane::count()
{
    if (!isVisible())
        return;
    counting_.start([snapshot = navigator_.snapshot(), query = navigator_.spec().query](
                        const Progress& progress) { return countFacets(snapshot, query, progress); },
                    [this](const std::vector<Facet>& facets) { showFacets(facets); },
                    [this](const Error& error) {
                        clear();
                        addTopLevelItem(new QTreeWidgetItem(QStringList{error.text()}));
                    });
}

QTreeWidgetItem* FacetPane::addHeading(QTreeWidgetItem* parent, const QString& label, const QString& key)
{
    auto* heading = new QTreeWidgetItem(parent, {label});
    heading->setData(0, KeyRole, key);
    heading->setFirstColumnSpanned(true);
    heading->setFont(0, theme::scaled(font(), 1, QFont::DemiBold));
    heading->setSizeHint(0, {0, fontMetrics().height() + 6});
    heading->setExpanded(expanded_.contains(key));
    return heading;
}

void FacetPane::showFacets(const std::vector<Facet>& facets)
{
    const QString currentKey = currentItem() ? currentItem()->data(0, KeyRole).toString() : QString();
    const bool hadFocus = isAncestorOf(window()->focusWidget());
    const int scrolled = verticalScrollBar()->value();
    clear();
    header()->resizeSection(1, fontMetrics().horizontalAdvance(formatCount(navigator_.snapshot()->index->rowCount())) +
                                   10);
    if (facets.empty())
        addHeading(invisibleRootItem(), tr("No record to count"), {})->setFlags({});
    QTreeWidgetItem* family = nullptr;
    for (const Facet& facet : facets) {
        if (!facet.family.isEmpty() && (!family || family->data(0, KeyRole) != facet.family))
            family = addHeading(invisibleRootItem(), facet.family, facet.family);
        QTreeWidgetItem* heading =
            addHeading(facet.family.isEmpty() ? invisibleRootItem() : family, facet.label, facet.name);
        for (QTreeWidgetItem* marked = heading; facet.isNarrowed && marked; marked = marked->parent())
            marked->setForeground(0, palette().link());
        if (facet.bins)
            addHistogram(heading, facet);
        if (facet.isNarrowed && facet.items.empty())
            addChoice(heading, {tr("Only this range"), facet.name, {}, 0, true})->setFirstColumnSpanned(true);
        for (const Facet::Item& choice : facet.items)
            addChoice(heading, choice);
    }
    for (QTreeWidgetItemIterator item(this); *item; ++item) {
        if (!currentKey.isEmpty() && (*item)->data(0, KeyRole) == currentKey)
            setCurrentItem(*item);
    }
    doItemsLayout();
    verticalScrollBar()->setValue(scrolled);
    if (hadFocus)
        setFocus();
}

void FacetPane::addHistogram(QTreeWidgetItem* heading, const Facet& facet)
{
    const Bins& bins = facet.bins.value();
    auto* histogram = new Histogram;
    histogram->setObjectName("facet." + facet.name);
    histogram->setAccessibleName(facet.label);
    histogram->setFixedHeight(6 * fontMetrics().height());
    histogram->setHint(tr("Drag to choose a range."));
    histogram->setData(
        {{}, bins.edges(), {bins.edges().front(), bins.edges()[bins.size() / 2], bins.edges()[bins.size() - 1]}},
        facet.binCounts, false);
    histogram->setChosen(facet.chosenBins);
    histogram->setDescriber([bins, counts = facet.binCounts](QRect cells) {
        return tr("%1: %2").arg(
            bins.label(cells.left(), cells.right()),
            formatCount(std::accumulate(counts.begin() + cells.left(), counts.begin() + cells.right() + 1, Count{})));
    });
    connect(histogram, &CellPlot::regionChosen, this, [this, bins](QRect cells) {
        navigator_.search(withTerm(withoutField(navigator_.spec().query, bins.field().name),
                                   bins.query(cells.left(), cells.right())));
    });
    auto* holder = new QTreeWidgetItem(heading);
    holder->setFlags(Qt::ItemIsEnabled);
    holder->setFirstColumnSpanned(true);
    setItemWidget(holder, 0, histogram);
}

void FacetPane::activate(QTreeWidgetItem* item)
{
    const QString field = item->data(0, FieldNameRole).toString();
    const QString value = item->data(0, ValueRole).toString();
    const QString& query = navigator_.spec().query;
    if (field.isEmpty())
        item->setExpanded(!item->isExpanded());
    else
        navigator_.search(value.isEmpty() ? withoutField(query, field) : withValueToggled(query, field, value));
}

} // namespace tiebreak
