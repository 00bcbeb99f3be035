#pragma once

#include "app/source/formats/reading.h"

#include <QWidget>

class QComboBox;

namespace tiebreak {

class TextLabel;

/// Shows what was decided about a file, and lets the user choose another encoding, delimiter or sheet.
class ReadingFields : public QWidget {
    Q_OBJECT

public:
    explicit ReadingFields(Reading reading);

    const Reading& reading() const { return reading_; }
    /// Only the choices that this kind of file has are shown.
    void showFacts(const FileFacts& facts);

Q_SIGNALS:
    void changed();

private:
    QComboBox* addChoice(const QString& label, QString Reading::* choice);

    Reading reading_;
    TextLabel* format_;
    QComboBox* encoding_;
    QComboBox* delimiter_;
    QComboBox* sheet_;
};

} // namespace tiebreak
