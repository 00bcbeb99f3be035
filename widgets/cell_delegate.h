#pragma once

#include <QStyledItemDelegate>

namespace tiebreak {

/// Paints BigTable's cells: plain text on up to two lines, in a tone, perhaps over a bar.
class CellDelegate : public QStyledItemDelegate {
    Q_OBJECT

public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
};

} // namespace tiebreak
