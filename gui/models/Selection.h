#pragma once

#include <QObject>

namespace sw {

/// The one selected resource, shared by all views. An address survives a new reading of the file.
class Selection final : public QObject {
    Q_OBJECT

public:
    QString address() const { return m_address; }

    void select(const QString &address)
    {
        if (address == m_address)
            return;
        m_address = address;
        emit changed();
    }

signals:
    void changed();

private:
    QString m_address;
};

} // namespace sw
