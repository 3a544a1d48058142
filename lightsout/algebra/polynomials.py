"""Polynomials modulo 2, as Python integers whose bit k is the coefficient of x**k.

Long division and Euclid's algorithm, plain and extended, are as in SymPy's `galoistools`, after von
zur Gathen and Gerhard, Modern Computer Algebra. The Fibonacci polynomials (Wikipedia, where f(n) is
F(n+1)) come from fast doubling, as the numbers do (cp-algorithms.com, "Fibonacci Numbers").
"""

X, X_PLUS_ONE = 0b10, 0b11


def degree(p: int) -> int:
    return p.bit_length() - 1


def divide(p: int, divisor: int) -> tuple[int, int]:
    """Quotient and remainder.

    >>> divide(0b101, X_PLUS_ONE)
    (3, 0)
    """
    quotient, size = 0, divisor.bit_length()
    while (shift := p.bit_length() - size) >= 0:
        p ^= divisor << shift
        quotient |= 1 << shift
    return quotient, p


def gcd(a: int, b: int) -> int:
    """Euclid's algorithm, one leading term at a time."""
    while b:
        size = b.bit_length()
        while (shift := a.bit_length() - size) >= 0:
            a ^= b << shift
        a, b = b, a
    return a


def extended_gcd(a: int, b: int) -> tuple[int, int]:
    """The gcd d, and a u for which u·a = d modulo b."""
    u, v = 1, 0
    while b:
        size = b.bit_length()
        while (shift := a.bit_length() - size) >= 0:
            a ^= b << shift
            u ^= v << shift
        a, b, u, v = b, a, v, u
    return a, u


def fibonacci(n: int, y: int = X, modulus: int | None = None) -> int:
    """f(n) at y = x or x + 1, where f(0) = 1, f(1) = y and f(k+1) = y·f(k) + f(k-1).

    It takes log n steps, because f(2k) = (f(k) + f(k-1))² and f(2k-1) = y·f(k-1)².

    >>> bin(fibonacci(4)), bin(fibonacci(2, X_PLUS_ONE))
    ('0b10101', '0b100')
    """

    def times_y(p: int) -> int:
        return p << 1 if y == X else (p << 1) ^ p

    before, now = 0, 1  # f(k-1) and f(k), from k = 0
    for bit in f"{n:b}":
        before, now = times_y(_square(before)), _square(now ^ before)  # double k
        if bit == "1":  # and add 1 to it
            before, now = now, times_y(now) ^ before
        if modulus is not None:
            before, now = divide(before, modulus)[1], divide(now, modulus)[1]
    return now


def _square(p: int) -> int:
    # The cross terms cancel, so squaring only spreads the bits apart, as base 4 does.
    return int(f"{p:b}", 4)
