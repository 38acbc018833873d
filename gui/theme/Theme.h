#pragma once

#include <QObject>

namespace sw {

/// Gives the application its style and palette. Make one, before any widget.
class Theme final : public QObject {
    Q_OBJECT

public:
    enum class Mode { System, Light, Dark };
    Q_ENUM(Mode)

    Theme();

    Mode mode() const { return m_mode; }
    void setMode(Mode mode);

private:
    Mode m_mode = Mode::System;
    bool m_systemIsDark;
};

} // namespace sw
