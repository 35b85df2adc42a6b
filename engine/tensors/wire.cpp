#include "engine/tensors/wire.h"

#include <stdexcept>
#include <type_traits>

namespace pickglass::tensors {
namespace {

constexpr std::uint32_t messageMark = 0x50474e01; // The last byte is the version of the messages.

/// One walk serves both directions: when writing, `move` leaves the values as they are.
template <class Value>
void walk(Value& value, const ByteSource& move) {
    if constexpr (std::is_scalar_v<Value>) {
        move(reinterpret_cast<char*>(&value), sizeof value);
    } else if constexpr (requires { value.members(); }) {
        std::apply([&](auto&... member) { (walk(member, move), ...); }, value.members());
    } else {
        std::uint64_t count = value.size();
        walk(count, move);
        value.resize(count);
        if constexpr (std::is_scalar_v<typename Value::value_type>) {
            move(reinterpret_cast<char*>(value.data()), count * sizeof(typename Value::value_type));
        } else {
            for (auto& element : value) {
                walk(element, move);
            }
        }
    }
}

void walkMark(const ByteSource& move) {
    std::uint32_t mark = messageMark;
    walk(mark, move);
    if (mark != messageMark) {
        throw std::runtime_error("not a message of this version");
    }
}

template <std::size_t Index = 0>
Request blankRequest(std::size_t kind) {
    if constexpr (Index < std::variant_size_v<Request>) {
        return kind == Index ? Request(std::in_place_index<Index>) : blankRequest<Index + 1>(kind);
    } else {
        throw std::runtime_error("unknown request");
    }
}

} // namespace

void send(Request request, const ByteSink& sink) {
    const ByteSource move = sink;
    walkMark(move);
    std::uint64_t kind = request.index();
    walk(kind, move);
    std::visit([&](auto& message) { walk(message, move); }, request);
}

void send(Reply reply, const ByteSink& sink) {
    const ByteSource move = sink;
    walkMark(move);
    walk(reply, move);
}

Request receiveRequest(const ByteSource& source) {
    walkMark(source);
    std::uint64_t kind = 0;
    walk(kind, source);
    Request request = blankRequest(kind);
    std::visit([&](auto& message) { walk(message, source); }, request);
    return request;
}

Reply receiveReply(const ByteSource& source) {
    walkMark(source);
    Reply reply;
    walk(reply, source);
    return reply;
}

} // namespace pickglass::tensors
