#include "ui/reports/report_view.h"

#include "widgets/keys.h"
#include "widgets/plain_text.h"
#include "widgets/text_label.h"

#include <QHeaderView>
#include <QKeyEvent>

namespace tiebreak {

class ReportView::Model : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    const ReportTable& table() const { return table_; }

    void setTable(ReportTable table)
    {
        beginResetModel();
        table_ = std::move(table);
        endResetModel();
    }

    int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(table_.rows.size());
    }
    int columnCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(table_.columns.size());
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        return orientation == Qt::Horizontal && role == Qt::DisplayRole ? table_.columns.value(section) : QVariant();
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        const ReportCell& cell = table_.rows[index.row()][index.column()];
        switch (role) {
        case Qt::DisplayRole: return cell.text;
        case Qt::ToolTipRole: return plainToolTip(cell.help.isEmpty() ? cell.text : cell.help);
        case Qt::AccessibleDescriptionRole: return cell.help;
        case BarRole: return cell.bar ? QVariant(*cell.bar) : QVariant();
        case IntervalRole:
            return cell.interval ? QVariant(QPointF(cell.interval->low, cell.interval->high)) : QVariant();
        case ToneRole:
            if (cell.isMarked)
                return static_cast<int>(theme::Tone::Warning);
            if (cell.raw.empty())
                return static_cast<int>(theme::Tone::Muted);
            return static_cast<int>(cell.query.isEmpty() || cell.interval ? theme::Tone::Plain : theme::Tone::Link);
        default: return {};
        }
    }

private:
    ReportTable table_;
};

ReportView::ReportView(QWidget* parent) : BigTable(parent), model_(new Model(this))
{
    setModel(model_);
    setSelectionMode(SingleSelection);
    setMouseTracking(true);
    verticalHeader()->setMinimumSectionSize(1);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    horizontalHeader()->hide();
    horizontalHeader()->setSectionsClickable(false);
    horizontalHeader()->setSectionsMovable(false);
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    connect(this, &QAbstractItemView::clicked, this, &ReportView::choose);
}

void ReportView::setTable(ReportTable table, int elasticColumn)
{
    elasticColumn_ = elasticColumn;
    horizontalHeader()->setVisible(!table.columns.isEmpty());
    model_->setTable(std::move(table));
    fitColumns();
}

const ReportTable& ReportView::table() const
{
    return model_->table();
}

void ReportView::fitColumns()
{
    const QFontMetrics metrics(theme::scaled(font(), 1, QFont::DemiBold));
    int used = 0;
    int natural = 0;
    for (int column = 0; column < table().columns.size(); ++column) {
        int width = metrics.horizontalAdvance(table().columns[column]);
        for (const std::vector<ReportCell>& row : table().rows)
            width = std::max(width, row[column].bar ? 6 * metrics.height()
                                                    : fontMetrics().horizontalAdvance(row[column].text));
        width += 16;
        if (column == elasticColumn_) {
            natural = width;
            continue;
        }
        setColumnWidth(column, width);
        used += width;
    }
    const int spare = elasticColumn_ > 0 ? viewport()->width() - used
                                         : std::min(viewport()->width() - used, natural + 10 * metrics.height());
    setColumnWidth(elasticColumn_, std::max(std::min(natural, 8 * metrics.height()), spare));
}

void ReportView::resizeEvent(QResizeEvent* event)
{
    BigTable::resizeEvent(event);
    fitColumns();
}

QString ReportView::queryAt(const QModelIndex& index) const
{
    return index.isValid() ? table().rows[index.row()][index.column()].query : QString();
}

void ReportView::choose(const QModelIndex& index)
{
    if (const QString query = queryAt(index); !query.isEmpty())
        Q_EMIT queryChosen(query);
}

void ReportView::keyPressEvent(QKeyEvent* event)
{
    if (pressedKey(*event) != Qt::Key_Return)
        BigTable::keyPressEvent(event);
    else if (queryAt(currentIndex()).isEmpty())
        event->ignore();
    else
        choose(currentIndex());
}

void ReportView::mouseMoveEvent(QMouseEvent* event)
{
    viewport()->setCursor(queryAt(indexAt(event->pos())).isEmpty() ? Qt::ArrowCursor : Qt::PointingHandCursor);
    BigTable::mouseMoveEvent(event);
}

} // namespace tiebreak
