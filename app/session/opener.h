#pragma once

#include "app/base/task.h"
#include "app/session/live_review.h"

#include <QTimer>

namespace tiebreak {

/// Opens a source in the background. If that takes more than a moment, its first records come ahead of the rest.
class Opener : public QObject {
    Q_OBJECT

public:
    /// Gives the source's path, and may first have to make it.
    using Prepare = std::function<QString(const Progress&)>;

    explicit Opener(QObject* parent = nullptr);

    void open(const Prepare& prepare, CodebookRequest codebook);
    Task& task() { return opening_; }

Q_SIGNALS:
    void previewed(tiebreak::ReviewPtr firstRecords);
    void opened(tiebreak::ReviewPtr review);
    /// The source has no codebook, so the opening has stopped. Open it again once the user has confirmed the guess.
    void guessed(const QString& source, const tiebreak::Guess& guess);
    void failed(const QString& message);

private:
    void preview();

    OpenOptions options_;
    Task opening_;
    Task previewing_;
    QTimer patience_;
};

} // namespace tiebreak
