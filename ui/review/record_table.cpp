#include "ui/review/record_table.h"

#include "app/query/catalog.h"
#include "app/session/views/table_layout.h"
#include "ui/common/checklist_dialog.h"
#include "ui/common/preferences.h"
#include "ui/review/record_model.h"
#include "widgets/plain_text.h"
#include "widgets/text_label.h"

#include <QHeaderView>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace tiebreak {

RecordTable::RecordTable(Session& session, const Menus& menus, QWidget* parent)
    : BigTable(parent), session_(session), model_(new RecordModel(session.navigator, session.exposure, this))
{
    setObjectName("records");
    setAccessibleName(tr("Records"));
    setModel(model_);
    QHeaderView* header = horizontalHeader();
    header->setContextMenuPolicy(Qt::ActionsContextMenu);
    header->addAction(
        tiebreak::addAction(menus.viewOfTable, this, {"view.columns", tr("&Columns…")}, [this] { chooseColumns(); }));
    addSortMenu(menus.viewOfTable);

    connect(model_, &QAbstractItemModel::modelReset, this, &RecordTable::showView);
    connect(&session.navigator, &Navigator::currentChanged, this, &RecordTable::showCurrent);
    connect(header, &QHeaderView::sectionClicked, this, [this](int section) { sortBy(model_->fields()[section]); });
    connect(header, &QHeaderView::sectionResized, this, [this](int section, int, int width) {
        if (!isArranging_ && horizontalHeader()->underMouse() && width > 0)
            preferences::setColumnWidth(model_->fields()[section].name, width);
    });
    connect(header, &QHeaderView::sectionMoved, this, [this](int, int from, int to) {
        if (isArranging_)
            return;
        QStringList names = columnNames();
        names.move(from, to);
        const QScopedValueRollback arranging(isArranging_, true);
        horizontalHeader()->moveSection(to, from);
        setColumns(names);
    });

    const QStringList remembered = preferences::columns(session.codebook());
    model_->setColumns(remembered.isEmpty() ? usualColumns(session.snapshot()) : remembered);
    if (model_->fields().empty())
        model_->setColumns(usualColumns(session.snapshot()));
}

void RecordTable::addSortMenu(const MenuSection& section)
{
    auto* menu = new QMenu(tr("Sort B&y"), this);
    section.add(menu->menuAction());
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        menu->clear();
        menu->addAction(tr("Order of the Source"), this,
                        [this] { session_.navigator.setSpec({session_.navigator.spec().query}); });
        for (const Field& field : model_->fields())
            menu->addAction(withoutMnemonics(field.label), this, [this, field] { sortBy(field); });
    });
}

Rows RecordTable::selectedRecords() const
{
    Rows selected;
    const std::span<const Row> rows = session_.navigator.rows();
    for (const RowRange range : selectedRanges())
        selected.insert(selected.end(), rows.begin() + range.first, rows.begin() + range.last + 1);
    return selected;
}

bool RecordTable::hasSeveralSelected() const
{
    const std::vector<RowRange> ranges = selectedRanges();
    return !ranges.empty() && ranges.front().first != ranges.back().last;
}

void RecordTable::setMayDropAnyColumn(bool mayDrop)
{
    mayDropAnyColumn_ = mayDrop;
    fitColumns();
}

QStringList RecordTable::columnNames() const
{
    QStringList names;
    for (const Field& field : model_->fields())
        names << field.name;
    return names;
}

void RecordTable::setColumns(const QStringList& names)
{
    preferences::setColumns(session_.codebook(), names);
    model_->setColumns(names.isEmpty() ? usualColumns(session_.snapshot()) : names);
}

void RecordTable::chooseColumns()
{
    Checklist list{.title = tr("Columns"),
                   .explanation = tr("Drag a column’s heading in the table to move it. The usual columns give way in a "
                                     "narrow table; once you choose your own, they all stay."),
                   .checked = columnNames(),
                   .defaults = usualColumns(session_.snapshot())};
    for (const Field& field : allFields(session_.snapshot()))
        list.items.push_back({field.name, field.label, field.help});
    showChecklist(list, this, [this](const QStringList& names) { setColumns(names); });
}

void RecordTable::sortBy(const Field& field)
{
    ViewSpec spec = session_.navigator.spec();
    const bool startsHigh = field.role == FieldRole::Score || field.role == FieldRole::Gap;
    spec.descending = spec.sort == field.name ? !spec.descending : startsHigh;
    spec.sort = field.name;
    session_.navigator.setSpec(spec, Navigator::Landing::FirstRow);
}

void RecordTable::showView()
{
    const ViewSpec& spec = session_.navigator.spec();
    horizontalHeader()->setSortIndicator(static_cast<int>(columnNames().indexOf(spec.sort)),
                                         spec.descending ? Qt::DescendingOrder : Qt::AscendingOrder);
    setPlaceholder(session_.navigator.view()
                       ? tr("No record matches this search. Change it, or clear it to see them all.\n\nAll words must "
                            "be present. Write a OR b, -word and year:2010..2021; F1 shows more. note@me:word searches "
                            "your notes.")
                       : QString());
    fitColumns();
    showCurrent();
}

void RecordTable::showCurrent()
{
    const std::optional<std::size_t> position = session_.navigator.position();
    if (!position) {
        selectionModel()->clear();
    } else if (const int row = static_cast<int>(*position); row != currentIndex().row()) {
        const int scrolled = horizontalScrollBar()->value();
        selectionModel()->setCurrentIndex(model_->index(row, 0),
                                          QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
        scrollTo(currentIndex());
        horizontalScrollBar()->setValue(scrolled);
    }
}

void RecordTable::currentChanged(const QModelIndex& current, const QModelIndex& previous)
{
    BigTable::currentChanged(current, previous);
    if (current.isValid())
        session_.navigator.goToPosition(current.row());
}

void RecordTable::resizeEvent(QResizeEvent* event)
{
    BigTable::resizeEvent(event);
    fitColumns();
}

int RecordTable::naturalWidth(int section) const
{
    const Field& field = model_->fields()[section];
    constexpr int padding = 14;
    const QFontMetrics metrics(theme::scaled(font(), 1, QFont::DemiBold));
    const int digit = metrics.horizontalAdvance('0');
    if (field.role == FieldRole::Status)
        return 2 * digit + padding;
    const QString heading = model_->headerData(section, Qt::Horizontal, Qt::DisplayRole).toString();
    int width = std::min(metrics.horizontalAdvance(heading) + digit, 24 * digit);
    if (field.kind != ValueKind::Text)
        return std::max(width, 4 * digit) + padding;
    if (!field.question)
        return std::max(width, 18 * digit) + padding;
    for (const AnswerClass& item : session_.codebook().questions[*field.question].classes)
        width = std::max(width, metrics.horizontalAdvance(item.label) + 3 * digit);
    return std::min(width, 30 * digit) + padding;
}

void RecordTable::fitColumns()
{
    const QScopedValueRollback arranging(isArranging_, true);
    const bool mayDrop = mayDropAnyColumn_ || preferences::columns(session_.codebook()).isEmpty();
    const int digit = fontMetrics().horizontalAdvance('0');
    std::vector<ColumnWish> wishes;
    for (const Field& field : model_->fields()) {
        const bool isElastic = field.isProse && std::ranges::none_of(wishes, &ColumnWish::isElastic);
        const int dragged = mayDropAnyColumn_ ? 0 : preferences::columnWidth(field.name).value_or(0);
        const int fitting = isElastic ? 40 * digit : naturalWidth(static_cast<int>(wishes.size()));
        const int least = std::min(fitting, (isElastic ? 23 : 14) * digit);
        const bool stays = !mayDrop || (field.name == session_.navigator.spec().sort && !mayDropAnyColumn_);
        wishes.push_back({dragged > 0 ? dragged : fitting, dragged > 0 ? dragged : least,
                          stays ? std::nullopt : rankOfColumn(field, wishes.size()), isElastic});
    }
    const std::vector<int> widths = fitWidths(wishes, viewport()->width());
    for (int section = 0; section < std::ssize(widths); ++section) {
        setColumnHidden(section, widths[section] == 0);
        if (widths[section] > 0)
            setColumnWidth(section, widths[section]);
    }
}

} // namespace tiebreak
