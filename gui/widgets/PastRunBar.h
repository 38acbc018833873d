#pragma once

#include "gui/theme/Colors.h"

#include <QWidget>

namespace sw {

class RunModel;

/// Says that a pane shows a past run, and leads back. It is hidden at other times.
class PastRunBar final : public QWidget {
    Q_OBJECT

public:
    explicit PastRunBar(RunModel *run);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Tone m_tone = Tone::Replace;
};

} // namespace sw
