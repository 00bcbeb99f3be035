#include "ui/audit/strata_editor.h"

#include "app/base/report_table.h"

#include <QHeaderView>
#include <QScopedValueRollback>

namespace tiebreak {

StrataEditor::StrataEditor(QWidget* parent) : QTableWidget(0, Weight + 1, parent)
{
    setAccessibleName(tr("Strata"));
    setHorizontalHeaderLabels({tr("Stratum"), tr("Query"), tr("Records"), tr("Draw"), tr("Weight")});
    horizontalHeader()->setDefaultSectionSize(5 * fontMetrics().height());
    horizontalHeader()->setSectionResizeMode(Query, QHeaderView::Stretch);
    setColumnWidth(Name, 8 * fontMetrics().height());
    verticalHeader()->hide();
    setSelectionMode(SingleSelection);
    setEditTriggers(DoubleClicked | SelectedClicked | EditKeyPressed | AnyKeyPressed);
    setTabKeyNavigation(false);
    setWordWrap(false);
    connect(this, &QTableWidget::itemChanged, this, [this] {
        if (!isFilling_)
            Q_EMIT edited();
    });
}

void StrataEditor::setEditable(int row, Column column, bool isEditable)
{
    QTableWidgetItem* cell = item(row, column);
    cell->setFlags(cell->flags().setFlag(Qt::ItemIsEditable, isEditable));
}

void StrataEditor::insert(int row, const Stratum& stratum)
{
    const QScopedValueRollback filling(isFilling_, true);
    insertRow(row);
    setItem(row, Name, new QTableWidgetItem(stratum.name));
    setItem(row, Query, new QTableWidgetItem(stratum.query));
    for (const Column column : {Size, Drawn, Weight}) {
        setItem(row, column, new QTableWidgetItem);
        item(row, column)->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
        setEditable(row, column, false);
    }
    item(row, Drawn)->setData(Qt::EditRole, static_cast<uint>(stratum.drawn));
}

void StrataEditor::setStrata(const std::vector<Stratum>& strata)
{
    setRowCount(0);
    for (const Stratum& stratum : strata)
        insert(rowCount(), stratum);
    insert(rowCount(), {tr("rest"), tr("all other records")});
    QFont italic = font();
    italic.setItalic(true);
    item(rowCount() - 1, Query)->setFont(italic);
    setEditable(rowCount() - 1, Query, false);
}

std::vector<Stratum> StrataEditor::strata() const
{
    std::vector<Stratum> all;
    all.reserve(rowCount());
    for (int row = 0; row < rowCount(); ++row) {
        all.push_back({item(row, Name)->text().simplified(),
                       row + 1 < rowCount() ? item(row, Query)->text() : QString(), 0,
                       item(row, Drawn)->data(Qt::EditRole).toUInt()});
    }
    return all;
}

void StrataEditor::showCounts(const std::vector<Stratum>& counted, bool isManual)
{
    const QScopedValueRollback filling(isFilling_, true);
    const bool isCounted = std::ssize(counted) == rowCount();
    for (int row = 0; row < rowCount(); ++row) {
        const Stratum stratum = isCounted ? counted[row] : Stratum();
        item(row, Size)->setText(isCounted ? formatCount(stratum.size) : QString());
        item(row, Weight)->setText(stratum.drawn > 0 ? locale().toString(stratum.weight(), 'f', 1) : QString());
        if (!isManual)
            item(row, Drawn)->setData(Qt::EditRole, static_cast<uint>(stratum.drawn));
        setEditable(row, Drawn, isManual);
    }
}

void StrataEditor::addStratum()
{
    const int row = rowCount() - 1;
    insert(row, {tr("stratum %1").arg(rowCount())});
    setCurrentCell(row, Query);
    setFocus();
    editItem(currentItem());
    Q_EMIT edited();
}

void StrataEditor::removeCurrent()
{
    if (currentRow() < 0 || currentRow() + 1 == rowCount())
        return;
    removeRow(currentRow());
    Q_EMIT edited();
}

void StrataEditor::moveCurrentUp()
{
    const int row = currentRow();
    if (row < 1 || row + 1 == rowCount())
        return;
    const Stratum moved = strata()[row];
    removeRow(row);
    insert(row - 1, moved);
    setCurrentCell(row - 1, Name);
    Q_EMIT edited();
}

} // namespace tiebreak
