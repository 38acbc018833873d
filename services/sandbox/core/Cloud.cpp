#include "services/sandbox/core/Cloud.h"

#include <QUuid>

#include <algorithm>

namespace sw::simulation {

QString Cloud::timestamp() const
{
    return m_now.toString(Qt::ISODate);
}

void Cloud::advanceTo(const QDateTime &time, const QList<Transition> &transitions)
{
    while (!all(Kind::Event).empty()) {
        const QJsonObject event = all(Kind::Event).begin()->second;
        const qint64 early = time.toMSecsSinceEpoch() - event.value("due").toInteger();
        if (early < 0)
            break;
        m_now = time.addMSecs(-early);
        remove(Kind::Event, idOf(event));
        const auto transition = std::ranges::find(transitions, text(event, u"transition"), &Transition::name);
        if (transition != transitions.end())
            transition->run(*this, text(event, u"target"));
    }
    m_now = time;
}

void Cloud::schedule(Duration delay, const Transition &transition, const QString &id)
{
    const qint64 due = m_now.toMSecsSinceEpoch() + delay.count();
    // Padded, so that the table's order is the order in time.
    const QString key = QString("%1-%2").arg(due, 15, 10, QChar('0')).arg(nextSerial(), 10, 10, QChar('0'));
    put(Kind::Event, {{"id", key}, {"due", due}, {"transition", transition.name}, {"target", id}});
}

void Cloud::cancelTransitions(const QString &id)
{
    for (const QJsonObject &event : where(Kind::Event, "target", id))
        remove(Kind::Event, idOf(event));
}

qint64 Cloud::nextSerial()
{
    const qint64 serial =
        find(Kind::Counter, "serial").value_or(QJsonObject()).value("value").toInteger() + 1;
    put(Kind::Counter, {{"id", "serial"}, {"value", serial}});
    return serial;
}

QString Cloud::newId()
{
    QUuid id = QUuid::createUuid();
    id.data1 = uint(nextSerial());
    return id.toString(QUuid::WithoutBraces);
}

QJsonObject Cloud::require(Kind kind, const QString &id, int status)
{
    const auto object = find(kind, id);
    if (!object)
        refuse(status, infoOf(kind).missingMessage.arg(id), infoOf(kind).missingType);
    return *object;
}

} // namespace sw::simulation
