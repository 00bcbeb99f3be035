#include "ui/review/record_model.h"

#include "app/query/catalog.h"
#include "app/session/views/cells.h"
#include "widgets/big_table.h"
#include "widgets/plain_text.h"
#include "widgets/text_label.h"

namespace tiebreak {
namespace {

theme::Tone toneOf(Cell::Emphasis emphasis)
{
    switch (emphasis) {
    case Cell::Emphasis::Done: return theme::Tone::Good;
    case Cell::Emphasis::Differs: return theme::Tone::Warning;
    case Cell::Emphasis::None: break;
    }
    return theme::Tone::Plain;
}

} // namespace

RecordModel::RecordModel(Navigator& navigator, Exposure& exposure, QObject* parent)
    : QAbstractTableModel(parent), navigator_(navigator), exposure_(exposure)
{
    connect(&navigator_, &Navigator::viewChanged, this, &RecordModel::reset);
    connect(&navigator_, &Navigator::reordered, this, &RecordModel::reset);
    connect(&navigator_, &Navigator::reviewChanged, this, [this](const Change& change) {
        if (change.movesRecords() || change.touches(Change::Aspect::Source))
            followLabels();
    });
}

void RecordModel::setColumns(const QStringList& names)
{
    names_ = names;
    reset();
}

std::vector<Field> RecordModel::findFields() const
{
    std::vector<Field> fields;
    for (const QString& name : names_) {
        if (std::optional<Field> field = tryField(navigator_.snapshot(), name))
            fields.push_back(std::move(*field));
    }
    return fields;
}

void RecordModel::reset()
{
    beginResetModel();
    snapshot_ = navigator_.snapshot();
    view_ = navigator_.view();
    fields_ = findFields();
    endResetModel();
}

void RecordModel::followLabels()
{
    std::vector<Field> fields = findFields();
    if (fields.size() != fields_.size()) {
        reset();
        return;
    }
    snapshot_ = navigator_.snapshot();
    fields_ = std::move(fields);
    if (rowCount() > 0 && columnCount() > 0)
        Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
}

int RecordModel::rowCount(const QModelIndex& parent) const
{
    return view_ && !parent.isValid() ? static_cast<int>(view_->rows.size()) : 0;
}

int RecordModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(fields_.size());
}

QVariant RecordModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Field& field = fields_[index.column()];
    if (role == Qt::DisplayRole && showsPredictions(snapshot_->codebook(), field))
        exposure_.noteListed(*snapshot_, view_->rows[index.row()]);
    const auto cell = [&] { return cellOf(*snapshot_, field, view_->rows[index.row()]); };
    switch (role) {
    case Qt::DisplayRole: return cell().text;
    case Qt::AccessibleTextRole: return cell().description;
    case Qt::ToolTipRole: return plainToolTip(cell().description);
    case BigTable::ToneRole: return static_cast<int>(toneOf(cell().emphasis));
    case BigTable::SeriesRole: return field.rater ? QVariant(static_cast<uint>(field.rater->teacher)) : QVariant();
    case BigTable::MarksRole: return QVariant::fromValue(cell().teachers);
    case BigTable::BarRole: {
        const std::optional<double> bar = cell().bar;
        return bar ? QVariant(*bar) : QVariant();
    }
    default: return {};
    }
}

QVariant RecordModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    const Field& field = fields_[section];
    // The marks in the cells say that these are the teachers' answers.
    if (role == Qt::DisplayRole && field.role == FieldRole::TeachersAnswers)
        return snapshot_->codebook().questions[field.question.value()].label;
    if (role == Qt::DisplayRole)
        return field.role == FieldRole::Status ? QString() : field.label;
    if (role == Qt::AccessibleTextRole)
        return field.label;
    if (role == Qt::ToolTipRole)
        return plainToolTip(
            QStringList{field.label, field.help, tr("In searches: %1").arg(field.name)}.join('\n').replace("\n\n",
                                                                                                           "\n"));
    return {};
}

} // namespace tiebreak
